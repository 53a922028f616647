/* Everything that the supervisor knows about its one box. */
#pragma once

#include "dialogue.h"
#include "meter.h"

enum phase {
  PHASE_STARTING, /* the box is being built, or its launcher is starting */
  PHASE_READY,    /* waiting for the first GO */
  PHASE_RUNNING,
  PHASE_RESTING, /* a service between calls */
};

struct run {
  const struct options *options;
  struct cgroup cgroup;
  struct box box;
  struct streams streams;
  struct dialogue dialogue;
  struct meter meter;
  enum phase phase;
  int64_t cpu_limit;
  int64_t wall_limit;
  bool keep_files;
  int64_t host_oom_kills; /* before the box began; kept only where there is no cgroup */
};
