/* What a box has used since its clock was last started. */
#pragma once

#include "box.h"
#include "census.h"
#include "dialogue.h"

struct meter {
  int64_t cpu;
  int64_t elapsed;
  int64_t asleep; /* the part of `elapsed` in which no task wanted a core */
  int64_t excused; /* the part in which it slept while its interactor worked */
  int64_t peak_memory;
  int64_t scratch_bytes;
  int64_t scratch_files;
  struct census census;

  int64_t started_at;
  int64_t cpu_at_start;
  int64_t resident_at_start;
};

void meter_start(struct meter *meter, const struct box *box, const struct cgroup *cgroup);

void meter_read(struct meter *meter, const struct box *box, const struct cgroup *cgroup,
                const struct dialogue *dialogue);

/* Elapsed time, less the time spent waiting for a core: what an idle host would have shown. */
int64_t meter_fair_wall(const struct meter *meter);
