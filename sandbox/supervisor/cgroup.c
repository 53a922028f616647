#include "cgroup.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/sched.h>
#include <signal.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "system.h"

/* bubblewrap and init. */
enum { OWN_TASKS = 2 };

/* The kernel charges in batches, so a cgroup that met its limit may show a peak just below it. */
enum { CHARGE_SLACK = 2 * MIB };

static void set(int folder, const char *name, int64_t value) {
  if (!write_number(folder, name, value)) {
    fail("cgroup: cannot set %s", name);
  }
}

/* The files about swap are missing from kernels that do not count it. */
static void set_if_present(int folder, const char *name, int64_t value) {
  if (faccessat(folder, name, F_OK, 0) == 0) {
    set(folder, name, value);
  }
}

struct cgroup cgroup_create(const struct options *options) {
  struct cgroup cgroup = {
      .version = options->cgroup2 ? 2 : options->cgroup_memory ? 1 : 0,
      .paths = {options->cgroup_memory, options->cgroup_cpu, options->cgroup_pids},
      .memory_limit = options->memory,
  };
  if (!cgroup.version) {
    return cgroup;
  }
  for (int i = 0; i < CONTROLLERS; i++) {
    const char *path = cgroup.paths[i] = options->cgroup2 ? options->cgroup2 : cgroup.paths[i];
    /* Controllers that are mounted together share a folder. */
    if (!path || (mkdir(path, 0755) < 0 && errno != EEXIST)) {
      fail("cgroup: cannot create %s", path ? path : "a folder for each controller");
    }
    cgroup.folders[i] = must(open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC), path);
  }
  int memory = cgroup.folders[CONTROLLER_MEMORY];
  if (cgroup.version == 2) {
    set(memory, "memory.max", options->memory);
    set_if_present(memory, "memory.swap.max", 0);
  } else {
    set(memory, "memory.limit_in_bytes", options->memory);
    set_if_present(memory, "memory.memsw.limit_in_bytes", options->memory);
    set(memory, "memory.swappiness", 0);
    /* A parent may have switched the OOM killer off, which would hang the box at its limit. */
    set(memory, "memory.oom_control", 0);
  }
  set(cgroup.folders[CONTROLLER_PIDS], "pids.max", options->tasks + OWN_TASKS);
  return cgroup;
}

/*
 * Moving a whole process waits for an RCU grace period, longer than many tests run. Being born in
 * the cgroup (v2) or moving one's only thread (v1) does not.
 */
pid_t cgroup_fork(const struct cgroup *cgroup) {
  if (cgroup->version == 2) {
    struct clone_args arguments = {
        .flags = CLONE_INTO_CGROUP, .exit_signal = SIGCHLD, .cgroup = cgroup->folders[0]};
    pid_t pid = syscall(SYS_clone3, &arguments, sizeof arguments);
    if (pid >= 0) {
      return pid;
    }
  }
  pid_t pid = must(fork(), "fork");
  if (pid == 0 && cgroup->version == 2) {
    set(cgroup->folders[0], "cgroup.procs", 0);
  }
  for (int i = 0; pid == 0 && cgroup->version == 1 && i < CONTROLLERS; i++) {
    set(cgroup->folders[i], "tasks", 0);
  }
  return pid;
}

int64_t cgroup_cpu(const struct cgroup *cgroup) {
  int folder = cgroup->folders[CONTROLLER_CPU];
  int64_t used = cgroup->version == 2 ? read_number(folder, "cpu.stat", "usage_usec ")
                                      : read_number(folder, "cpuacct.usage", "");
  if (used < 0) {
    fail("cgroup: cannot read the CPU time");
  }
  return cgroup->version == 2 ? used : used / 1000;
}

enum oom cgroup_oom(const struct cgroup *cgroup) {
  if (!cgroup->version) {
    return OOM_NONE;
  }
  int folder = cgroup->folders[CONTROLLER_MEMORY];
  const char *events = cgroup->version == 2 ? "memory.events" : "memory.oom_control";
  if (read_number(folder, events, "oom_kill ") <= 0) {
    return OOM_NONE;
  }
  bool met_limit = cgroup->version == 2 ? read_number(folder, events, "oom ") > 0
                                        : read_number(folder, "memory.max_usage_in_bytes", "") >=
                                              cgroup->memory_limit - CHARGE_SLACK;
  return met_limit ? OOM_OWN_LIMIT : OOM_HOST;
}

void cgroup_remove(const struct cgroup *cgroup) {
  for (int i = 0; cgroup->version && i < CONTROLLERS; i++) {
    /* A dead task can take a moment to leave its cgroup. */
    for (int tries = 0; rmdir(cgroup->paths[i]) < 0 && errno != ENOENT; tries++) {
      if (errno != EBUSY || tries == 1000) {
        fail("cgroup: cannot remove %s", cgroup->paths[i]);
      }
      usleep(2 * MILLISECOND);
    }
  }
}
