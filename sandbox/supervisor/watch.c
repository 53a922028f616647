#include "watch.h"

#include <endian.h>
#include <errno.h>
#include <poll.h>
#include <sys/param.h>
#include <unistd.h>

#include "system.h"

enum {
  START_LIMIT = 30 * SECOND,
  /* Where no cgroup holds the memory limit, the readings do. */
  TICK = 20 * MILLISECOND,
  POLLING_TICK = 10 * MILLISECOND,
  IDLE_TICK = 1 * SECOND,
  RESTING_POLLING_TICK = 100 * MILLISECOND,
  /* Waking us for every short line would cost the program more CPU time than printing it. */
  SHORT_READ = 4 * KIB,
  READ_PAUSE = 1 * MILLISECOND,
};

/* The owner's last frame. While some of it is still to be fed, the next one waits in the pipe. */
struct inbox {
  struct frame frame;
  size_t unfed;
};

static int64_t tick(const struct run *run) {
  bool polling = !run->cgroup.version;
  switch (run->phase) {
  case PHASE_READY:
    return IDLE_TICK;
  case PHASE_RESTING:
    return polling ? RESTING_POLLING_TICK : IDLE_TICK;
  default:
    return polling ? POLLING_TICK : TICK;
  }
}

static void enter(struct run *run, enum phase phase) {
  run->phase = phase;
  meter_start(&run->meter, &run->box, &run->cgroup);
}

static void go(struct run *run, const struct frame *frame) {
  bool starts_program = run->phase == PHASE_READY && run->options->mode != MODE_HANDSHAKE;
  run->cpu_limit = frame_number(frame, 0);
  run->wall_limit = frame_number(frame, 1);
  run->keep_files = frame_number(frame, 3);
  streams_begin(&run->streams, frame_number(frame, 2));
  if (run->options->interactor) {
    dialogue_let_go();
  }
  enter(run, PHASE_RUNNING);
  if (starts_program) {
    box_start_program(&run->box);
  }
}

static void rest(struct run *run) {
  int64_t before_call = run->meter.cpu_at_start;
  enter(run, PHASE_RESTING);
  int64_t whole = run->meter.cpu_at_start;
  uint64_t usage[] = {htobe64(whole - before_call), htobe64(whole),
                      htobe64(run->meter.census.anonymous)};
  channel_send(FRAME_USAGE, usage, sizeof usage);
}

static void obey(struct run *run, struct inbox *inbox) {
  switch (inbox->frame.type) {
  case FRAME_INPUT:
    streams_add_input(&run->streams, &inbox->frame);
    break;
  case FRAME_GO:
    go(run, &inbox->frame);
    break;
  case FRAME_FEED:
    inbox->unfed = inbox->frame.length;
    break;
  case FRAME_REST:
    rest(run);
    break;
  default:
    errno = EPROTO;
    fail("frame %d", inbox->frame.type);
  }
}

static void listen_to_init(struct run *run) {
  bool was_built = run->box.built;
  box_listen(&run->box);
  if (!was_built && run->box.built && run->options->mode == MODE_HANDSHAKE) {
    box_start_program(&run->box);
  }
}

static bool has_become_ready(const struct run *run) {
  return run->phase == PHASE_STARTING &&
         (run->options->mode == MODE_HANDSHAKE ? run->streams.notes.head_length > 0
                                               : run->box.built);
}

enum { CANCEL, OWNER, INIT, FEED, OUTPUT, ERRORS, NOTES, DIALOGUE };
enum { WATCHED = DIALOGUE + DIALOGUE_WATCHED };

static void await(const struct run *run, struct pollfd *watched, int64_t read_after) {
  int64_t time = now();
  int64_t until = run->meter.started_at + run->meter.elapsed + tick(run);
  bool reading = time >= read_after;
  watched[OUTPUT] = (struct pollfd){reading ? run->streams.output : -1, POLLIN, 0};
  watched[ERRORS] = (struct pollfd){reading ? run->streams.errors.fd : -1, POLLIN, 0};
  watched[NOTES] = (struct pollfd){reading ? run->streams.notes.fd : -1, POLLIN, 0};
  int64_t wait = MAX(0, (reading ? until : MIN(until, read_after)) - time);
  struct timespec timeout = {wait / SECOND, wait % SECOND * 1000};
  must(TEMP_FAILURE_RETRY(ppoll(watched, WATCHED, &timeout, NULL)), "poll");
}

enum ending watch(struct run *run, int cancel) {
  struct inbox inbox = {0};
  int64_t read_after = 0;
  run->cpu_limit = run->wall_limit = START_LIMIT;
  enter(run, PHASE_STARTING);

  while (!run->box.over) {
    struct pollfd watched[WATCHED] = {
        [CANCEL] = {cancel, POLLIN, 0},
        [OWNER] = {STDIN_FILENO, inbox.unfed || run->phase == PHASE_STARTING ? 0 : POLLIN, 0},
        [INIT] = {run->box.events, POLLIN, 0},
        [FEED] = {inbox.unfed ? run->streams.feed : -1, POLLOUT, 0},
    };
    dialogue_watch(&run->dialogue, watched + DIALOGUE);
    await(run, watched, read_after);
    dialogue_step(&run->dialogue, watched + DIALOGUE);

    if (watched[CANCEL].revents || watched[OWNER].revents & POLLHUP) {
      return ENDING_CANCELLED;
    }
    if (watched[OWNER].revents) {
      if (!channel_receive(&inbox.frame)) {
        return ENDING_CANCELLED;
      }
      obey(run, &inbox);
    }
    if (inbox.unfed) {
      const unsigned char *rest = inbox.frame.payload + inbox.frame.length - inbox.unfed;
      inbox.unfed -= streams_feed(&run->streams, rest, inbox.unfed);
      read_after = 0;
    }
    if (watched[INIT].revents) {
      listen_to_init(run);
    }
    if (watched[OUTPUT].revents || watched[ERRORS].revents || watched[NOTES].revents) {
      size_t length = streams_pump(&run->streams, run->phase >= PHASE_RUNNING);
      read_after = length < SHORT_READ ? now() + READ_PAUSE : 0;
    }
    if (has_become_ready(run)) {
      if (run->options->interactor) {
        dialogue_lend(&run->streams, run->box.views[VIEW_PROC]);
      }
      enter(run, PHASE_READY);
      channel_send(FRAME_READY, NULL, 0);
    }
    bool due = now() >= run->meter.started_at + run->meter.elapsed + tick(run);
    if (!run->box.over && (due || run->streams.output_room < 0)) {
      meter_read(&run->meter, &run->box, &run->cgroup, &run->dialogue);
      enum ending ending = ending_by_limit(run);
      if (ending) {
        return ending;
      }
    }
  }
  return ENDING_NONE;
}
