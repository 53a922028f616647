#include "ending.h"

#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

#include "system.h"

enum {
  SCRATCH_FILES = 4096,
  /* A box gets this many times its wall limit to find a core, before it is called starved. */
  PATIENCE = 10,
  /* Between calls a service may finish compiling itself, and then use a twentieth of a core. */
  IDLE_CPU = 10 * SECOND,
  IDLE_SHARE = 20,
};

int64_t host_oom_kills(void) { return read_number(AT_FDCWD, "/proc/vmstat", "oom_kill "); }

static enum ending by_space(const struct run *run) {
  const struct meter *meter = &run->meter;
  const struct options *options = run->options;
  enum oom oom = cgroup_oom(&run->cgroup);
  if (oom != OOM_NONE) {
    return oom == OOM_HOST ? ENDING_HOST_KILL : ENDING_MEMORY_LIMIT;
  }
  if (!run->cgroup.version &&
      (meter->census.anonymous + meter->scratch_bytes > options->memory ||
       meter->peak_memory > options->memory || meter->census.tasks > options->tasks)) {
    return ENDING_MEMORY_LIMIT;
  }
  if (run->streams.output_room < 0 || meter->scratch_bytes > options->scratch ||
      meter->scratch_files > SCRATCH_FILES) {
    return ENDING_OUTPUT_LIMIT;
  }
  return ENDING_NONE;
}

static enum ending by_time(const struct run *run) {
  const struct meter *meter = &run->meter;
  if (run->phase == PHASE_READY || run->phase == PHASE_RESTING) {
    return meter->cpu > IDLE_CPU + meter->elapsed / IDLE_SHARE ? ENDING_CPU_LIMIT : ENDING_NONE;
  }
  if (meter->cpu > run->cpu_limit) {
    return ENDING_CPU_LIMIT;
  }
  if (meter_fair_wall(meter) > run->wall_limit) {
    return ENDING_WALL_LIMIT;
  }
  bool starved = !run->box.over && (meter->elapsed - meter->excused) / PATIENCE > run->wall_limit;
  return starved ? ENDING_STARVED : ENDING_NONE;
}

enum ending ending_by_limit(const struct run *run) {
  enum ending ending = by_space(run);
  return ending ? ending : by_time(run);
}

static bool died_of(const struct run *run, int signal) {
  return WIFSIGNALED(run->box.end.status) && WTERMSIG(run->box.end.status) == signal;
}

/* Without a cgroup there is no telling whom the host killed. */
static bool host_killed_someone(const struct run *run) {
  return !run->cgroup.version && host_oom_kills() != run->host_oom_kills;
}

enum ending ending_by_itself(const struct run *run) {
  if (!run->box.built || run->box.launch_failed) {
    return ENDING_NO_LAUNCH;
  }
  enum ending limit = ending_by_limit(run);
  if (limit) {
    return limit;
  }
  /* Nothing in a box can kill its init. */
  if (!run->box.end_reported || (died_of(run, SIGKILL) && host_killed_someone(run))) {
    return ENDING_HOST_KILL;
  }
  if (died_of(run, SIGXFSZ)) {
    return ENDING_OUTPUT_LIMIT;
  }
  return WIFEXITED(run->box.end.status) ? ENDING_EXITED : ENDING_SIGNALED;
}

/* A program may have killed itself, or a daemon such as earlyoom may have. Only a re-run tells. */
static bool is_doubtful(const struct run *run, enum ending ending) {
  bool failed = (ending == ENDING_EXITED || ending == ENDING_SIGNALED) && run->box.end.status != 0;
  return failed && (died_of(run, SIGKILL) || died_of(run, SIGTERM) || host_killed_someone(run));
}

void ending_report(const struct run *run, enum ending ending) {
  static const char *const NAMES[] = {
      [ENDING_NONE] = "NONE",
      [ENDING_EXITED] = "EXITED",
      [ENDING_SIGNALED] = "SIGNALED",
      [ENDING_CPU_LIMIT] = "CPU_LIMIT",
      [ENDING_WALL_LIMIT] = "WALL_LIMIT",
      [ENDING_MEMORY_LIMIT] = "MEMORY_LIMIT",
      [ENDING_OUTPUT_LIMIT] = "OUTPUT_LIMIT",
      [ENDING_STARVED] = "STARVED",
      [ENDING_HOST_KILL] = "HOST_KILL",
      [ENDING_NO_LAUNCH] = "NO_LAUNCH",
      [ENDING_CANCELLED] = "CANCELLED",
  };
  int status = run->box.end.status;
  char text[512];
  int length = snprintf(text, sizeof text,
                        "ending=%s\nstarted=%d\ndoubtful=%d\nexit-code=%d\nsignal=%d\n"
                        "cpu=%" PRId64 "\nwall=%" PRId64 "\nmemory=%" PRId64 "\npeer-ended=%d\n",
                        NAMES[ending], run->phase >= PHASE_RUNNING, is_doubtful(run, ending),
                        ending == ENDING_EXITED ? WEXITSTATUS(status) : 0,
                        ending == ENDING_SIGNALED ? WTERMSIG(status) : 0, run->meter.cpu,
                        run->meter.elapsed, run->meter.peak_memory, run->dialogue.peer_ended);
  streams_send_excerpts(&run->streams);
  channel_send(FRAME_REPORT, text, length);
}
