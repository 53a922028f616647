#include "box.h"

#include <errno.h>
#include <fcntl.h>
#include <grp.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "system.h"

/* How long init may take to kill and reap, before it is killed itself. */
enum { STOP_PATIENCE_MS = 10000 };

static void arrange(const int fds[FD_EVENTS], int events) {
  int lifted[BOX_FDS];
  for (int i = 0; i < BOX_FDS; i++) {
    int fd = i == FD_EVENTS ? events : fds[i];
    lifted[i] = fd < 0 ? -1 : must(fcntl(fd, F_DUPFD_CLOEXEC, BOX_FDS), "dup");
  }
  for (int i = 0; i < BOX_FDS; i++) {
    if (lifted[i] < 0) {
      close(i);
    } else {
      must(dup2(lifted[i], i), "dup2");
    }
  }
  closefrom(BOX_FDS);
}

static void leave_root(uid_t user) {
  if (geteuid() != 0) {
    return;
  }
  errno = EINVAL;
  if (user == 0 || setgroups(0, NULL) < 0 || setresgid(user, user, user) < 0 ||
      setresuid(user, user, user) < 0) {
    fail("cannot become the box user %u", user);
  }
}

static _Noreturn void become_bubblewrap(const struct options *options, pid_t supervisor) {
  /* When the host runs out of memory, a box goes before the server or its database. */
  write_number(AT_FDCWD, "/proc/self/oom_score_adj", 1000);
  leave_root(options->user);
  must(prctl(PR_SET_PDEATHSIG, SIGKILL), "prctl");
  if (getppid() != supervisor) {
    _exit(2);
  }
  execve(options->command[0], options->command, (char *[]){NULL});
  fail("cannot start %s", options->command[0]);
}

struct box box_create(const struct options *options, const struct cgroup *cgroup,
                      const int fds[FD_EVENTS]) {
  /* Should bubblewrap die first, init becomes our child and is still waited for. */
  must(prctl(PR_SET_CHILD_SUBREAPER, 1), "prctl");
  int events[2];
  must(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, events), "socketpair");
  pid_t supervisor = getpid();
  pid_t bubblewrap = cgroup_fork(cgroup);
  if (bubblewrap == 0) {
    setpgid(0, 0);
    arrange(fds, events[1]);
    become_bubblewrap(options, supervisor);
  }
  close(events[1]);
  return (struct box){.bubblewrap = bubblewrap, .events = events[0], .views = {-1, -1}};
}

void box_start_program(const struct box *box) {
  /* If init has died, box_listen() finds out. */
  send(box->events, "!", 1, MSG_NOSIGNAL);
}

void box_listen(struct box *box) {
  struct event event = {0};
  if (!event_receive(box->events, &event, box->views)) {
    box->over = true;
    return;
  }
  switch (event.type) {
  case EVENT_HELLO:
    box->built = true;
    break;
  case EVENT_NO_LAUNCH:
    box->launch_failed = true;
    break;
  case EVENT_END:
    box->over = box->end_reported = true;
    box->end = event;
    break;
  }
}

void box_stop(struct box *box) {
  shutdown(box->events, SHUT_WR);
  while (!box->over) {
    if (poll(&(struct pollfd){box->events, POLLIN, 0}, 1, STOP_PATIENCE_MS) > 0) {
      box_listen(box);
    } else {
      box->over = true;
    }
  }
}

void box_destroy(const struct box *box) {
  if (!box->end_reported) {
    /* The group holds a half-built box too, which does not yet die with its parent. */
    kill(-box->bubblewrap, SIGKILL);
    kill(box->bubblewrap, SIGKILL);
  }
  close(box->events);
  while (wait(NULL) > 0) {
  }
}
