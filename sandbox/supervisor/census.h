/* A look at every process of a box but init, through the box's own /proc. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { CENSUS_CAPACITY = 4096 };

struct census {
  int processes;
  int tasks;
  bool runnable;     /* some task runs, or waits for a core */
  bool in_disk_wait; /* or in vfork(), which /proc shows in the same way */
  int64_t resident;
  int64_t anonymous; /* the memory that the kernel cannot simply drop */
  int64_t cpu;       /* of all processes so far, as far as polling can know */

  /* A process that nobody waits for takes its CPU time with it, so remember what was last seen. */
  struct {
    int pid;
    int64_t cpu;
  } seen[CENSUS_CAPACITY];
  int64_t cpu_of_departed;
};

/*
 * Brings `census`, zeroed at first, up to date. Only `counting` gets `tasks` and `cpu` right, by
 * reading every thread, which costs a short JVM's run a twentieth more. A cgroup counts both itself.
 */
void census_take(struct census *census, int proc, bool counting);

/* Whether no task wants a core, and one waits on a pipe. Sleeping for a while is not that. */
bool census_waits_on_pipe(int proc);
