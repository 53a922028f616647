/* The life of a box as a tree of processes: bubblewrap, init below it, the program below that. */
#pragma once

#include <sys/types.h>

#include "cgroup.h"
#include "event.h"

struct box {
  pid_t bubblewrap;
  int events;
  int views[VIEWS];
  bool built;
  bool launch_failed;
  bool over;         /* init has reported the end, or has gone */
  bool end_reported; /* and so `end` holds */
  struct event end;
};

/* `fds` become the box's first descriptors; -1 leaves one closed. */
struct box box_create(const struct options *options, const struct cgroup *cgroup,
                      const int fds[FD_EVENTS]);

void box_start_program(const struct box *box);

/* Takes in init's next event. */
void box_listen(struct box *box);

/* Returns when the box is over. */
void box_stop(struct box *box);

/* Returns when no process of the box is left. */
void box_destroy(const struct box *box);
