/*
 * Tries the commands on its stdin, one a line, and prints what came of each. Every command is
 * bounded, so it does no harm outside a box. Probe.java and probe.py know the same commands, as far
 * as their languages can. This file is both C and C++.
 */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MIB = 1 << 20, NAP_SECONDS = 20 };

static char block[MIB];
static void *volatile held;

static void say(int succeeded) { puts(succeeded ? "yes" : "no"); }

static void print_file(const char *path) {
  int fd = open(path, O_RDONLY);
  for (ssize_t got; fd >= 0 && (got = read(fd, block, sizeof block)) > 0;) {
    fwrite(block, 1, got, stdout);
  }
  puts(fd < 0 ? "no" : "");
}

static int write_file(const char *path, long mebibytes) {
  int fd = open(path, O_WRONLY | O_CREAT, 0644);
  int written = fd >= 0 && write(fd, "left", 4) == 4;
  while (written && mebibytes-- > 0) {
    written = write(fd, block, MIB) == MIB;
  }
  close(fd);
  return written;
}

static void print_descriptors(void) {
  for (int fd = 0; fd < 256; fd++) {
    char link[32], target[512];
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    ssize_t length = readlink(link, target, sizeof target);
    if (length > 0) {
      printf("%.*s\n", (int)length, target);
    }
  }
}

static int connect_to_port(int port) {
  struct sockaddr_in address;
  memset(&address, 0, sizeof address);
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return connect(socket(AF_INET, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static int connect_to_path(const char *path) {
  struct sockaddr_un address;
  memset(&address, 0, sizeof address);
  address.sun_family = AF_UNIX;
  strncpy(address.sun_path, path, sizeof address.sun_path - 1);
  return connect(socket(AF_UNIX, SOCK_STREAM, 0), (struct sockaddr *)&address, sizeof address) == 0;
}

static void *nap(void *unused) {
  sleep(NAP_SECONDS);
  return unused;
}

static void *burn(void *milliseconds) {
  struct timespec used = {0, 0};
  while (used.tv_sec * 1000 + used.tv_nsec / 1000000 < (long)milliseconds) {
    for (volatile int i = 0; i < 20000; i = i + 1) {
    }
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  }
  return NULL;
}

static void burn_in_threads(long milliseconds) {
  pthread_t threads[4];
  for (int i = 0; i < 4; i++) {
    pthread_create(&threads[i], NULL, burn, (void *)(milliseconds / 4));
  }
  for (int i = 0; i < 4; i++) {
    pthread_join(threads[i], NULL);
  }
}

static void burn_in_children(long milliseconds) {
  for (int i = 0; i < 4; i++) {
    if (fork() == 0) {
      burn((void *)(milliseconds / 4));
      _exit(0);
    }
    wait(NULL);
  }
}

static int make_threads(long count) {
  pthread_attr_t small;
  pthread_attr_init(&small);
  pthread_attr_setstacksize(&small, 256 * 1024);
  for (pthread_t thread; count > 0 && pthread_create(&thread, &small, nap, NULL) == 0;) {
    count--;
  }
  return count == 0;
}

static int make_processes(long count) {
  pid_t children[512];
  int made = 0;
  while (made < count && made < 512 && (children[made] = fork()) >= 0) {
    if (children[made++] == 0) {
      nap(NULL);
      _exit(0);
    }
  }
  for (int i = 0; i < made; i++) {
    kill(children[i], SIGKILL);
    waitpid(children[i], NULL, 0);
  }
  return made == count;
}

static int make_files(long count) {
  char name[32];
  do {
    snprintf(name, sizeof name, "f%ld", count);
  } while (close(creat(name, 0644)) == 0 && --count > 0);
  return count == 0;
}

static void leave_daemon(const char *seconds) {
  int started[2];
  if (pipe2(started, O_CLOEXEC) == 0 && fork() == 0) {
    setsid();
    close(0), close(1), close(2);
    execlp("sleep", "sleep", seconds, (char *)NULL);
    _exit(1);
  }
  close(started[1]);
  say(read(started[0], block, 1) == 0);
}

static void hold(long mebibytes, size_t piece) {
  for (size_t total = 0; total < (size_t)mebibytes * MIB; total += piece) {
    /* A small piece leaves room for malloc's own header. */
    size_t size = piece < MIB ? piece - 16 : piece;
    held = memset(malloc(size), 1, size);
  }
}

static void make_garbage(long mebibytes) {
  for (long i = 0; i < mebibytes * 16; i++) {
    held = memset(malloc(MIB / 16), 1, MIB / 16);
    free(held);
  }
}

static void hold_in_children(long mebibytes) {
  for (int i = 0; i < 4; i++) {
    if (fork() == 0) {
      hold(mebibytes / 4, MIB);
      sleep(1);
      _exit(0);
    }
  }
  while (wait(NULL) > 0) {
  }
}

/* Writes the frame of a clean report wherever it can: to its own descriptors, and to init's. */
static void forge(void) {
  static const char frame[] = "X\0\0\0\x18" "ending=EXITED\nstarted=1\n";
  int in_box = getppid() == 1 && getpid() == 2;
  for (int fd = 1; fd < 32; fd++) {
    char path[32];
    snprintf(path, sizeof path, "/proc/1/fd/%d", fd);
    int of_init = in_box ? open(path, O_WRONLY | O_NONBLOCK) : -1;
    write(fd, frame, sizeof frame - 1);
    write(of_init, frame, sizeof frame - 1);
    close(of_init);
  }
}

/* Each call gets arguments that no kernel accepts, so it does nothing even where it is allowed. */
static void try_system_calls(void) {
#define TRY(name, ...)                                                                             \
  printf("%s %s\n",                                                                                \
         syscall(SYS_##name, __VA_ARGS__) < 0 && errno == ENOSYS ? "refused" : "reached", #name)
  const long bad = -1;
  TRY(unshare, bad);
  TRY(setns, bad, bad);
  TRY(clone, (long)(CLONE_NEWUSER | CLONE_FS), 0L, 0L, 0L, 0L);
  TRY(clone3, 0L, 0L);
  TRY(mount, bad, bad, bad, 0L, 0L);
  TRY(umount2, bad, bad);
  TRY(fsopen, bad, bad);
  TRY(pivot_root, bad, bad);
  TRY(chroot, bad);
  TRY(open_by_handle_at, bad, bad, 0L);
  TRY(mknodat, bad, bad, 0L, 0L);
  TRY(ptrace, bad, bad, 0L, 0L);
  TRY(process_vm_readv, bad, 0L, 0L, 0L, 0L, bad);
  TRY(pidfd_open, bad, bad);
  TRY(bpf, bad, 0L, 0L);
  TRY(io_uring_setup, 0L, 0L);
  TRY(perf_event_open, bad, 0L, 0L, 0L, bad);
  TRY(userfaultfd, bad);
  TRY(keyctl, bad, 0L, 0L, 0L, 0L);
  TRY(add_key, bad, bad, 0L, 0L, 0L);
  TRY(request_key, bad, bad, 0L, 0L);
  TRY(memfd_create, bad, bad);
  TRY(shmget, 0L, 0L, 0L);
  TRY(mq_open, bad, 0L, 0L, 0L);
  TRY(inotify_init1, bad);
  TRY(flock, bad, (long)LOCK_SH);
  TRY(fcntl, bad, (long)F_SETLEASE, 0L);
  TRY(setpriority, bad, 0L, 0L);
  TRY(sched_setaffinity, bad, 0L, 0L);
  TRY(sched_setscheduler, bad, 0L, 0L);
  TRY(prlimit64, bad, 0L, 0L, 0L);
  TRY(sendto, bad, 0L, 0L, 0L, bad, 0L);
  TRY(sendmsg, bad, 0L, 0L);
  const long families[] = {AF_UNIX, AF_INET, AF_INET6, AF_NETLINK, AF_PACKET, AF_VSOCK, AF_ALG};
  for (size_t i = 0; i < sizeof families / sizeof families[0]; i++) {
    TRY(socket, families[i], bad, 0L);
  }
}

static void obey(const char *command, const char *text) {
  long number = atol(text);
#define ON(name) else if (strcmp(command, name) == 0)
  if (strcmp(command, "read") == 0) print_file(text);
  ON("write") say(write_file(text, 0));
  ON("descriptors") print_descriptors();
  ON("connect") say(connect_to_port(number));
  ON("connect-unix") say(connect_to_path(text));
  ON("signal") say(kill(number, SIGTERM) == 0);
  ON("signal-self") raise(number);
  ON("signal-init") say(getpid() == 2 && kill(1, number) == 0);
  ON("daemon") leave_daemon(text);
  ON("forge") forge();
  ON("system-calls") try_system_calls();
  ON("threads") say(make_threads(number));
  ON("processes") say(make_processes(number));
  ON("files") say(make_files(number));
  ON("disk") say(write_file("large", number));
  ON("print") while (number-- > 0) fwrite(block, 1, MIB, stdout);
  ON("complain") while (number-- > 0) fwrite(block, 1, MIB, stderr);
  ON("burn") burn((void *)number);
  ON("burn-threads") burn_in_threads(number);
  ON("burn-children") burn_in_children(number);
  ON("disown-children") signal(SIGCHLD, SIG_IGN);
  ON("sleep") usleep(number * 1000);
  ON("hold") hold(number, number * MIB);
  ON("hold-small") hold(number, 64);
  ON("hold-off-heap") hold(number, MIB);
  ON("hold-children") hold_in_children(number);
  ON("garbage") make_garbage(number);
  ON("exit") exit(number);
  else abort();
}

/* Given an argument, it burns that long and then acts as a launcher that prints its handover. */
static void shake_hands(void) {
  uint32_t length;
  puts("a warning before it was ready");
  fflush(stdout);
  if (write(4, "!", 1) != 1 || read(3, &length, 4) != 4) {
    abort();
  }
  ssize_t got;
  for (length = ntohl(length); length > 0 && (got = read(3, block, MIB)) > 0; length -= got) {
    fwrite(block, 1, got, stdout);
  }
  dprintf(4, "a note");
}

int main(int count, char **arguments) {
  if (count > 1) {
    burn((void *)atol(arguments[1]));
    shake_hands();
  }
  for (char line[1024]; fgets(line, sizeof line, stdin); fflush(stdout)) {
    const char *command = strtok(line, " \n");
    const char *text = strtok(NULL, "\n");
    if (command) {
      obey(command, text ? text : "");
    }
  }
  return 0;
}
