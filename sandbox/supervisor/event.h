/*
 * What init tells the supervisor, over a socket that the program never holds. The supervisor sends
 * one byte to start the program, and shuts the socket down to stop it.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* The descriptors that a box starts with, after the standard three. */
enum { FD_HANDOVER = 3, FD_NOTES, FD_EVENTS, BOX_FDS };

enum event_type {
  EVENT_HELLO,     /* the box is built; carries its /proc and its scratch folder */
  EVENT_NO_LAUNCH, /* the program could not be confined or started; the cause is on stderr */
  EVENT_END,       /* every process is dead */
};

enum { VIEW_PROC, VIEW_SCRATCH, VIEWS };

struct event {
  enum event_type type;
  int status; /* of the program, as wait() gives it */
  int64_t cpu;
  int64_t peak_resident;
};

/* `views` is NULL except with EVENT_HELLO. */
void event_send(int socket, struct event event, const int *views);

/* False when init has gone. */
bool event_receive(int socket, struct event *event, int views[VIEWS]);
