#include "census.h"

#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>
#include <unistd.h>

#include "system.h"

struct stat_line {
  char state;
  int64_t own_cpu;
  int64_t reaped_cpu;
};

/* Any of these reads can fail, as processes come and go. What has gone counts for nothing. */
static bool read_stat(int folder, struct stat_line *line) {
  char text[KIB];
  if (!read_text(folder, "stat", text, sizeof text)) {
    return false;
  }
  /* The program chooses its name, which may hold brackets. */
  const char *fields = strrchr(text, ')');
  long long user, system, reaped_user, reaped_system;
  if (!fields || sscanf(fields, ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %lld %lld %lld %lld",
                        &line->state, &user, &system, &reaped_user, &reaped_system) != 5) {
    return false;
  }
  int64_t tick = SECOND / sysconf(_SC_CLK_TCK);
  line->own_cpu = (user + system) * tick;
  line->reaped_cpu = (reaped_user + reaped_system) * tick;
  return true;
}

static bool add_memory(struct census *census, int task) {
  static const char *const ANONYMOUS[] = {"RssAnon:", "RssShmem:", "VmSwap:", "VmPTE:"};
  char text[8 * KIB];
  if (!read_text(task, "status", text, sizeof text) || number_after(text, "VmRSS:") < 0) {
    return false;
  }
  census->resident += number_after(text, "VmRSS:") * KIB;
  for (size_t i = 0; i < COUNT(ANONYMOUS); i++) {
    census->anonymous += MAX(0, number_after(text, ANONYMOUS[i])) * KIB;
  }
  return true;
}

static DIR *list(int folder, const char *name) {
  int fd = openat(folder, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  return fd < 0 ? NULL : fdopendir(fd);
}

/* Opens the next entry that is a number, or returns -1 at the end. */
static int open_next(DIR *listing, int *number) {
  for (struct dirent *entry; (entry = readdir(listing));) {
    *number = atoi(entry->d_name);
    int fd = *number > 0 ? openat(dirfd(listing), entry->d_name, O_PATH | O_CLOEXEC) : -1;
    if (fd >= 0) {
      return fd;
    }
  }
  return -1;
}

/* Returns the CPU time of the live threads, which is finer than the ticks in `stat`. */
static int64_t add_threads(struct census *census, int process, bool counting) {
  DIR *threads = list(process, "task");
  if (!threads) {
    return 0;
  }
  int64_t cpu = 0;
  bool memory_added = false;
  for (int id, task; (task = open_next(threads, &id)) >= 0; close(task)) {
    if (!counting && census->runnable && memory_added) {
      close(task);
      break;
    }
    struct stat_line line;
    if (read_stat(task, &line)) {
      census->tasks++;
      census->runnable |= line.state == 'R';
      census->in_disk_wait |= line.state == 'D';
      cpu += counting ? MAX(0, read_number(task, "schedstat", "")) / 1000 : 0;
      /* Threads share their memory, but a first thread that has exited shows none. */
      memory_added = memory_added || add_memory(census, task);
    }
  }
  closedir(threads);
  return cpu;
}

void census_take(struct census *census, int proc, bool counting) {
  DIR *processes = list(proc, ".");
  if (!processes) {
    return;
  }
  int known = census->processes;
  __typeof__(census->seen) before;
  memcpy(before, census->seen, known * sizeof before[0]);
  census->processes = census->tasks = 0;
  census->runnable = census->in_disk_wait = false;
  census->resident = census->anonymous = 0;

  int64_t live = 0, reaped = 0;
  for (int pid, process; (process = open_next(processes, &pid)) >= 0; close(process)) {
    struct stat_line line;
    if (!read_stat(process, &line)) {
      continue;
    }
    reaped += line.reaped_cpu;
    if (pid == 1 || census->processes == CENSUS_CAPACITY) {
      continue;
    }
    int64_t of_threads = add_threads(census, process, counting);
    int64_t cpu = MAX(line.own_cpu, of_threads);
    live += cpu;
    census->seen[census->processes].pid = pid;
    census->seen[census->processes++].cpu = cpu;
    for (int i = 0; i < known; i++) {
      if (before[i].pid == pid) {
        before[i].cpu = 0;
      }
    }
  }
  closedir(processes);

  for (int i = 0; i < known; i++) {
    census->cpu_of_departed += before[i].cpu;
  }
  /* Both are lower bounds on the time of the dead, and they overlap. */
  census->cpu = MAX(census->cpu, live + MAX(reaped, census->cpu_of_departed));
}

/* A kernel that does not say where a task sleeps gives "0". */
static bool sleeps_on_pipe(int task) {
  char place[128];
  return !read_text(task, "wchan", place, sizeof place) || strcmp(place, "0") == 0 ||
         strstr(place, "pipe") || strstr(place, "poll") || strstr(place, "select");
}

bool census_waits_on_pipe(int proc) {
  bool waits = false, works = false;
  DIR *processes = list(proc, ".");
  for (int pid, process; processes && (process = open_next(processes, &pid)) >= 0; close(process)) {
    DIR *threads = pid == 1 ? NULL : list(process, "task");
    for (int id, task; threads && (task = open_next(threads, &id)) >= 0; close(task)) {
      bool on_pipe = sleeps_on_pipe(task);
      struct stat_line line;
      if (read_stat(task, &line)) {
        works |= line.state == 'R' || line.state == 'D';
        waits |= line.state == 'S' && on_pipe;
      }
    }
    if (threads) {
      closedir(threads);
    }
  }
  if (processes) {
    closedir(processes);
  }
  return waits && !works;
}
