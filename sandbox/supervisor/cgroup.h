/* The box's cgroup: hard caps on memory and tasks, and a count of CPU time that misses nothing. */
#pragma once

#include <sys/types.h>

#include "options.h"

enum controller { CONTROLLER_MEMORY, CONTROLLER_CPU, CONTROLLER_PIDS, CONTROLLERS };

struct cgroup {
  int version; /* 0 when there is none */
  const char *paths[CONTROLLERS];
  int folders[CONTROLLERS];
  int64_t memory_limit;
};

enum oom { OOM_NONE, OOM_OWN_LIMIT, OOM_HOST };

struct cgroup cgroup_create(const struct options *options);

/* Like fork(), but the child is in the cgroup. */
pid_t cgroup_fork(const struct cgroup *cgroup);

int64_t cgroup_cpu(const struct cgroup *cgroup);

/* Whether the kernel has killed a process of the box for lack of memory, and whose lack it was. */
enum oom cgroup_oom(const struct cgroup *cgroup);

void cgroup_remove(const struct cgroup *cgroup);
