#include "meter.h"

#include <sys/param.h>
#include <sys/statfs.h>

#include "system.h"

/* A longer gap between readings means that the supervisor itself was held up. */
enum { LONGEST_GAP = 100 * MILLISECOND };

static int64_t total_cpu(struct meter *meter, const struct box *box, const struct cgroup *cgroup) {
  if (box->built && !box->over) {
    census_take(&meter->census, box->views[VIEW_PROC], !cgroup->version);
  }
  return cgroup->version ? cgroup_cpu(cgroup) : MAX(meter->census.cpu, box->end.cpu);
}

static bool is_asleep(const struct census *census) {
  return !census->runnable && !(census->in_disk_wait && census->processes == 1);
}

void meter_start(struct meter *meter, const struct box *box, const struct cgroup *cgroup) {
  meter->cpu_at_start = total_cpu(meter, box, cgroup);
  meter->resident_at_start = meter->census.resident;
  meter->cpu = meter->elapsed = meter->asleep = meter->excused = meter->peak_memory = 0;
  meter->started_at = now();
}

void meter_read(struct meter *meter, const struct box *box, const struct cgroup *cgroup,
                const struct dialogue *dialogue) {
  meter->cpu = MAX(0, total_cpu(meter, box, cgroup) - meter->cpu_at_start);

  int64_t gap = now() - meter->started_at - meter->elapsed;
  meter->elapsed += gap;
  if (is_asleep(&meter->census) && dialogue_is_peers_turn(dialogue)) {
    meter->excused += gap;
  } else if (is_asleep(&meter->census)) {
    meter->asleep += MIN(gap, LONGEST_GAP);
  }

  struct statfs scratch;
  if (box->built && fstatfs(box->views[VIEW_SCRATCH], &scratch) == 0) {
    meter->scratch_bytes = (scratch.f_blocks - scratch.f_bfree) * scratch.f_bsize;
    meter->scratch_files = scratch.f_files - scratch.f_ffree;
  }

  /* The kernel's peak is exact, but of the largest process alone. Polling sees them together. */
  int64_t memory = MAX(box->end.peak_resident - meter->resident_at_start,
                       meter->census.anonymous - meter->resident_at_start);
  meter->peak_memory = MAX(meter->peak_memory, memory);
}

int64_t meter_fair_wall(const struct meter *meter) {
  return MIN(meter->elapsed, meter->asleep + meter->cpu);
}
