#include "event.h"

#include <string.h>
#include <sys/socket.h>

#include "system.h"

enum { VIEWS_SIZE = VIEWS * sizeof(int) };

union control {
  struct cmsghdr header;
  char space[CMSG_SPACE(VIEWS_SIZE)];
};

void event_send(int socket, struct event event, const int *views) {
  struct iovec body = {&event, sizeof event};
  struct msghdr message = {.msg_iov = &body, .msg_iovlen = 1};
  union control control = {.space = {0}};
  if (views) {
    control.header.cmsg_len = CMSG_LEN(VIEWS_SIZE);
    control.header.cmsg_level = SOL_SOCKET;
    control.header.cmsg_type = SCM_RIGHTS;
    memcpy(control.space + CMSG_LEN(0), views, VIEWS_SIZE);
    message.msg_control = &control;
    message.msg_controllen = sizeof control;
  }
  must(sendmsg(socket, &message, MSG_NOSIGNAL), "sendmsg");
}

bool event_receive(int socket, struct event *event, int views[VIEWS]) {
  struct iovec body = {event, sizeof *event};
  union control control = {.space = {0}};
  struct msghdr message = {
      .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control};
  if (recvmsg(socket, &message, MSG_CMSG_CLOEXEC) != sizeof *event) {
    return false;
  }
  if (event->type == EVENT_HELLO) {
    must(control.header.cmsg_len == CMSG_LEN(VIEWS_SIZE) ? 0 : -1, "init sent no folders");
    memcpy(views, control.space + CMSG_LEN(0), VIEWS_SIZE);
  }
  return true;
}
