/*
 * An allowlist. Every other call fails with ENOSYS, as on an older kernel, so that libraries fall
 * back by themselves: from clone3, whose flags a filter cannot read, to clone, for example.
 */
#include "filter.h"

#include <errno.h>
#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>

#include "system.h"

#define S SCMP_SYS

/* libseccomp leaves out the calls that an architecture lacks. */
static const int ALLOWED[] = {
    /* Descriptors. */
    S(read), S(write), S(readv), S(writev), S(pread64), S(pwrite64), S(preadv), S(pwritev),
    S(lseek), S(close), S(close_range), S(dup), S(dup2), S(dup3), S(pipe), S(pipe2), S(sendfile),
    S(poll), S(ppoll), S(select), S(pselect6), S(epoll_create), S(epoll_create1), S(epoll_ctl),
    S(epoll_wait), S(epoll_pwait), S(eventfd2),
    /* Files. The mounts decide what there is, and what can be written. */
    S(open), S(openat), S(creat), S(stat), S(lstat), S(fstat), S(newfstatat), S(statx), S(statfs),
    S(fstatfs), S(access), S(faccessat), S(faccessat2), S(readlink), S(readlinkat), S(getdents64),
    S(getcwd), S(chdir), S(fchdir), S(mkdir), S(mkdirat), S(rmdir), S(unlink), S(unlinkat),
    S(rename), S(renameat), S(renameat2), S(symlink), S(symlinkat), S(link), S(linkat), S(chmod),
    S(fchmod), S(fchmodat), S(umask), S(truncate), S(ftruncate), S(fallocate), S(fsync),
    S(fdatasync), S(utimensat),
    /* Memory. */
    S(brk), S(mmap), S(munmap), S(mremap), S(mprotect), S(madvise), S(msync), S(membarrier),
    /* Processes and threads. */
    S(fork), S(vfork), S(execve), S(exit), S(exit_group), S(wait4), S(waitid), S(futex),
    S(set_tid_address), S(set_robust_list), S(rseq), S(arch_prctl), S(sched_yield), S(setsid),
    S(setpgid),
    /* Signals. The PID namespace decides who can get one. */
    S(rt_sigaction), S(rt_sigprocmask), S(rt_sigreturn), S(rt_sigsuspend), S(rt_sigpending),
    S(rt_sigtimedwait), S(sigaltstack), S(kill), S(tkill), S(tgkill), S(pause), S(restart_syscall),
    /* Time. */
    S(clock_gettime), S(clock_getres), S(gettimeofday), S(time), S(times), S(nanosleep),
    S(clock_nanosleep), S(alarm), S(getitimer), S(setitimer), S(timer_create), S(timer_settime),
    S(timer_gettime), S(timer_delete), S(timerfd_create), S(timerfd_settime), S(timerfd_gettime),
    /* Questions. */
    S(getpid), S(getppid), S(gettid), S(getpgrp), S(getpgid), S(getsid), S(getuid), S(geteuid),
    S(getgid), S(getegid), S(getresuid), S(getresgid), S(getgroups), S(getrlimit), S(getrusage),
    S(getpriority), S(getcpu), S(getrandom), S(uname), S(sysinfo), S(sched_getaffinity),
    S(sched_getparam), S(sched_getscheduler), S(sched_get_priority_min), S(sched_get_priority_max),
};

/* Calls that are allowed with one value of one argument. */
static const struct {
  int call;
  unsigned argument;
  scmp_datum_t value;
} ALLOWED_WITH[] = {
    /* No locks or leases: on a file that boxes share, they reach outside this one. */
    {S(fcntl), 1, F_DUPFD},  {S(fcntl), 1, F_DUPFD_CLOEXEC},
    {S(fcntl), 1, F_GETFD},  {S(fcntl), 1, F_SETFD},
    {S(fcntl), 1, F_GETFL},  {S(fcntl), 1, F_SETFL},
    {S(ioctl), 1, TCGETS},   {S(ioctl), 1, TIOCGWINSZ},
    {S(ioctl), 1, FIONREAD}, {S(ioctl), 1, FIONBIO},
    {S(ioctl), 1, FIOCLEX},  {S(ioctl), 1, FIONCLEX},
    {S(prctl), 0, PR_SET_NAME}, {S(prctl), 0, PR_GET_NAME},
    /*
     * The JDK makes a pair when it first opens a file channel, and asyncio wakes its loop through
     * one. With no address, a call reaches only the pair's other end, as read and write do.
     */
    {S(socketpair), 0, AF_UNIX}, {S(sendto), 4, 0}, {S(recvfrom), 4, 0},
};

static const scmp_datum_t NEW_NAMESPACES = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS |
                                           CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID |
                                           CLONE_NEWNET;

static void check(int result) {
  if (result < 0) {
    errno = -result;
    fail("seccomp");
  }
}

#define ALLOW_IF(call, ...)                                                                        \
  do {                                                                                             \
    const struct scmp_arg_cmp conditions[] = {__VA_ARGS__};                                        \
    check(seccomp_rule_add_array(filter, SCMP_ACT_ALLOW, call, COUNT(conditions), conditions));    \
  } while (0)

void filter_install(void) {
  scmp_filter_ctx filter = seccomp_init(SCMP_ACT_ERRNO(ENOSYS));
  if (!filter) {
    fail("seccomp");
  }
  check(seccomp_attr_set(filter, SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_KILL_PROCESS));
  for (size_t i = 0; i < COUNT(ALLOWED); i++) {
    check(seccomp_rule_add(filter, SCMP_ACT_ALLOW, ALLOWED[i], 0));
  }
  for (size_t i = 0; i < COUNT(ALLOWED_WITH); i++) {
    ALLOW_IF(ALLOWED_WITH[i].call,
             SCMP_CMP(ALLOWED_WITH[i].argument, SCMP_CMP_EQ, ALLOWED_WITH[i].value));
  }
  /* A thread made by vfork would let a sleeper look as if it waited for the disk. */
  ALLOW_IF(S(clone), SCMP_A0(SCMP_CMP_MASKED_EQ, NEW_NAMESPACES | CLONE_THREAD, 0));
  ALLOW_IF(S(clone), SCMP_A0(SCMP_CMP_MASKED_EQ, NEW_NAMESPACES | CLONE_VFORK, 0));
  /* A process may read its own limits, and move those that solutions do. Never those of init. */
  ALLOW_IF(S(prlimit64), SCMP_A0(SCMP_CMP_EQ, 0), SCMP_A2(SCMP_CMP_EQ, 0));
  const int movable[] = {RLIMIT_STACK, RLIMIT_NOFILE, RLIMIT_AS, RLIMIT_DATA};
  for (size_t i = 0; i < COUNT(movable); i++) {
    ALLOW_IF(S(prlimit64), SCMP_A0(SCMP_CMP_EQ, 0), SCMP_A1(SCMP_CMP_EQ, movable[i]));
  }
  check(seccomp_load(filter));
  seccomp_release(filter);
}
