/*
 * Runs one box for its owner, and reports what it used and how it ended. README.md has the design.
 *
 *   supervisor watch KEY=VALUE... -- /usr/bin/bwrap ... supervisor init KEY=VALUE... -- PROGRAM...
 */
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "init.h"
#include "keep.h"
#include "system.h"
#include "watch.h"

static int catch_signals(void) {
  /* Ctrl-C is for the owner, which may want to finish this run first. */
  setsid();
  signal(SIGPIPE, SIG_IGN);
  signal(SIGCHLD, SIG_DFL);
  sigset_t stop;
  sigemptyset(&stop);
  sigaddset(&stop, SIGTERM);
  sigaddset(&stop, SIGINT);
  sigaddset(&stop, SIGHUP);
  must(sigprocmask(SIG_SETMASK, &stop, NULL), "sigprocmask");
  return must(signalfd(-1, &stop, SFD_CLOEXEC), "signalfd");
}

static enum ending finish(struct run *run, enum ending stopped_for) {
  box_stop(&run->box);
  meter_read(&run->meter, &run->box, &run->cgroup, &run->dialogue);
  /* Unless init has vouched that every writer is dead, the pipes might never run dry. */
  while (streams_pump(&run->streams, run->phase >= PHASE_RUNNING) && run->box.end_reported) {
  }
  enum ending ending = stopped_for ? stopped_for : ending_by_itself(run);
  if (ending == ENDING_EXITED && run->keep_files &&
      !keep_files(run->box.views[VIEW_SCRATCH], run->options->scratch)) {
    return ENDING_OUTPUT_LIMIT;
  }
  return ending;
}

static int supervise(const struct options *options) {
  int cancel = catch_signals();
  struct run run = {.options = options, .cgroup = cgroup_create(options)};
  if (!run.cgroup.version) {
    run.host_oom_kills = host_oom_kills();
  }
  streams_open(&run.streams, options);
  dialogue_join(&run.dialogue, options, &run.streams);
  run.box = box_create(options, &run.cgroup, run.streams.box_ends);
  streams_close_box_ends(&run.streams);

  enum ending ending = finish(&run, watch(&run, cancel));
  if (run.phase >= PHASE_RUNNING) {
    dialogue_settle(&run.dialogue, cancel);
  }
  /* The report goes first: taking namespaces apart is slow, and the owner need not wait for it. */
  ending_report(&run, ending);
  close(STDIN_FILENO);
  box_destroy(&run.box);
  cgroup_remove(&run.cgroup);
  dialogue_hang_up(&run.dialogue, cancel);
  return 0;
}

int main(int count, char **arguments) {
  bool is_init = count > 1 && strcmp(arguments[1], "init") == 0;
  if (!is_init && (count < 2 || strcmp(arguments[1], "watch") != 0)) {
    errno = EINVAL;
    fail("usage: supervisor watch|init KEY=VALUE... -- COMMAND...");
  }
  struct options options = options_parse(arguments + 2);
  return is_init ? init_main(&options) : supervise(&options);
}
