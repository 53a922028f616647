#include "init.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include "event.h"
#include "filter.h"
#include "system.h"

enum { OPEN_FILES = 256, PENDING_SIGNALS = 1024 };

static void limit(int resource, rlim_t value, const char *name) {
  must(setrlimit(resource, &(struct rlimit){value, value}), name);
}

/* Solutions ask for a larger stack, and fail if they are refused. The memory cap still bounds it. */
static void start_stack_at(rlim_t size) {
  struct rlimit stack = {0};
  must(getrlimit(RLIMIT_STACK, &stack), "getrlimit");
  stack.rlim_cur = size;
  must(setrlimit(RLIMIT_STACK, &stack), "cannot set the stack limit (ulimit -Hs)");
}

static void confine(const struct options *options) {
  start_stack_at(options->stack);
  limit(RLIMIT_FSIZE, options->scratch, "cannot set the file size limit (ulimit -Hf)");
  limit(RLIMIT_NOFILE, OPEN_FILES, "cannot set the limit on open files (ulimit -Hn)");
  limit(RLIMIT_SIGPENDING, PENDING_SIGNALS, "cannot set the limit on signals (ulimit -Hi)");
  if (options->tasks) {
    limit(RLIMIT_NPROC, options->tasks + 1, "cannot set the limit on processes (ulimit -Hu)");
  }
  /* At 0 the kernel still pipes a core dump to the host's crash handler. At 1 it does not. */
  if (setrlimit(RLIMIT_CORE, &(struct rlimit){1, 1}) < 0) {
    limit(RLIMIT_CORE, 0, "cannot forbid core dumps");
  }
  filter_install();
}

/* The last byte on `launch`, which closes on exec, is "+" only if the program did start. */
static _Noreturn void become_program(const struct options *options, int launch) {
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, NULL);
  for (int number = 1; number < NSIG; number++) {
    signal(number, SIG_DFL);
  }
  confine(options);
  write_all(launch, "+", 1);
  execvp(options->command[0], options->command);
  int cause = errno;
  write_all(launch, "-", 1);
  errno = cause;
  fail("cannot start %s", options->command[0]);
}

static pid_t start(const struct options *options) {
  int launch[2] = {-1, -1};
  must(pipe2(launch, O_CLOEXEC), "pipe");
  pid_t program = must(fork(), "fork");
  if (program == 0) {
    become_program(options, launch[1]);
  }
  close(launch[1]);
  char step = '-';
  while (read(launch[0], &step, 1) > 0) {
  }
  close(launch[0]);
  if (step != '+') {
    event_send(FD_EVENTS, (struct event){.type = EVENT_NO_LAUNCH}, NULL);
  }
  return program;
}

/* Reaps orphans until the program has ended or the supervisor has hung up. */
static int await_end(pid_t program, int child_signals) {
  struct pollfd watched[] = {{FD_EVENTS, POLLIN, 0}, {child_signals, POLLIN, 0}};
  for (;;) {
    must(TEMP_FAILURE_RETRY(poll(watched, COUNT(watched), -1)), "poll");
    int status = 0;
    if (watched[0].revents) {
      kill(-1, SIGKILL);
      waitpid(program, &status, 0);
      return status;
    }
    struct signalfd_siginfo unused;
    must(read(child_signals, &unused, sizeof unused), "signalfd");
    for (pid_t ended; (ended = waitpid(-1, &status, WNOHANG | __WALL)) > 0;) {
      if (ended == program) {
        return status;
      }
    }
  }
}

static int64_t microseconds(struct timeval time) {
  return (int64_t)time.tv_sec * SECOND + time.tv_usec;
}

static void say_hello(void) {
  int views[VIEWS] = {
      [VIEW_PROC] = must(open("/proc", O_RDONLY | O_DIRECTORY | O_CLOEXEC), "/proc"),
      [VIEW_SCRATCH] = must(open("/tmp", O_RDONLY | O_DIRECTORY | O_CLOEXEC), "/tmp"),
  };
  event_send(FD_EVENTS, (struct event){.type = EVENT_HELLO}, views);
  close(views[VIEW_PROC]);
  close(views[VIEW_SCRATCH]);
}

int init_main(const struct options *options) {
  if (getpid() != 1) {
    errno = EPERM;
    fail("init runs only as process 1 of a box");
  }
  /* The program has the same user. This keeps it out of our memory and descriptors in /proc. */
  must(prctl(PR_SET_DUMPABLE, 0), "prctl");
  must(fcntl(FD_EVENTS, F_SETFD, FD_CLOEXEC), "fcntl");
  sigset_t children;
  sigemptyset(&children);
  sigaddset(&children, SIGCHLD);
  must(sigprocmask(SIG_SETMASK, &children, NULL), "sigprocmask");
  int child_signals = must(signalfd(-1, &children, SFD_CLOEXEC), "signalfd");

  say_hello();
  char go;
  if (read(FD_EVENTS, &go, 1) != 1) {
    return 0;
  }
  int status = await_end(start(options), child_signals);
  kill(-1, SIGKILL);
  while (waitpid(-1, NULL, __WALL) > 0) {
  }

  struct rusage usage;
  must(getrusage(RUSAGE_CHILDREN, &usage), "getrusage");
  struct event end = {
      .type = EVENT_END,
      .status = status,
      .cpu = microseconds(usage.ru_utime) + microseconds(usage.ru_stime),
      .peak_resident = (int64_t)usage.ru_maxrss * KIB,
  };
  event_send(FD_EVENTS, end, NULL);
  return 0;
}
