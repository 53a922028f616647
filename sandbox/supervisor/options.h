/* The command line, which the supervisor and init share: KEY=VALUE... -- COMMAND... */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum mode {
  MODE_PLAIN,     /* the program starts at GO */
  MODE_HANDSHAKE, /* a trusted launcher starts at once, says when it is ready, and waits for GO */
  MODE_SERVICE,   /* like MODE_PLAIN, but stdin is fed, and GO comes once for each call */
};

struct options {
  enum mode mode;
  int64_t memory;
  int64_t tasks; /* processes and threads; 0 tells init to set no rlimit on them */
  int64_t stack;
  int64_t scratch;
  int64_t user; /* whom root becomes */
  bool interactor; /* its stdin and stdout are for another supervisor to take */
  int64_t peer;    /* the process id of that interactor's supervisor, or 0 */
  bool recorded;   /* whether the dialogue with the peer is sent as output */
  /* Folders to create: one for cgroup v2, or three for v1, or none. */
  const char *cgroup2, *cgroup_memory, *cgroup_cpu, *cgroup_pids;
  char **command;
};

struct options options_parse(char **arguments);
