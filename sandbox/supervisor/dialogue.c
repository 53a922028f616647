#include "dialogue.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "census.h"
#include "system.h"

/* Where the program's supervisor finds the interactor's descriptors, below /proc/PID/fd. */
enum { LENT_STDIN = 100, LENT_STDOUT, LENT_PROC };

enum {
  RECORDED_LIMIT = 128 * KIB,
  SETTLING_TICK_MS = 2,
  /* One look at /proc is not one instant. */
  IDLE_LOOKS = 3,
};

static void close_once(int *fd) {
  if (*fd >= 0) {
    close(*fd);
  }
  *fd = -1;
}

void dialogue_lend(struct streams *streams, int proc) {
  must(dup2(streams->talk, LENT_STDIN), "dup2");
  must(dup2(streams->output, LENT_STDOUT), "dup2");
  must(dup2(proc, LENT_PROC), "dup2");
  close_once(&streams->talk);
  close_once(&streams->output);
}

void dialogue_let_go(void) {
  close(LENT_STDIN);
  close(LENT_STDOUT);
}

static int borrow(const struct options *options, int lent, int flags) {
  char path[64];
  snprintf(path, sizeof path, "/proc/%" PRId64 "/fd/%d", options->peer, lent);
  return must(open(path, flags | O_CLOEXEC), "cannot reach the interactor");
}

void dialogue_join(struct dialogue *dialogue, const struct options *options,
                   struct streams *streams) {
  if (!options->peer) {
    return;
  }
  dialogue->active = true;
  dialogue->recorded = options->recorded;
  dialogue->peer_proc = borrow(options, LENT_PROC, O_RDONLY | O_DIRECTORY);
  dialogue->to_peer = borrow(options, LENT_STDIN, O_WRONLY | O_NONBLOCK);
  dialogue->unread = borrow(options, LENT_STDIN, O_RDONLY | O_NONBLOCK);
  dialogue->from_peer = borrow(options, LENT_STDOUT, O_RDONLY | O_NONBLOCK);
  struct lane *said = &dialogue->lanes[LANE_SAID], *heard = &dialogue->lanes[LANE_HEARD];
  *said = (struct lane){.from = -1, .to = -1, .speaker = '>'};
  *heard = (struct lane){.from = -1, .to = -1, .speaker = '<'};
  if (dialogue->recorded) {
    said->from = streams->output;
    said->to = dialogue->to_peer;
    heard->from = dialogue->from_peer;
    heard->to = streams->talk;
    streams->output = streams->talk = -1;
  } else {
    close_once(&streams->output);
    close_once(&streams->talk);
    close(streams->box_ends[STDIN_FILENO]);
    close(streams->box_ends[STDOUT_FILENO]);
    streams->box_ends[STDIN_FILENO] = borrow(options, LENT_STDOUT, O_RDONLY);
    streams->box_ends[STDOUT_FILENO] = borrow(options, LENT_STDIN, O_WRONLY);
  }
}

static void record(struct dialogue *dialogue, const struct lane *lane) {
  char text[2 * sizeof lane->bytes + 1];
  size_t length = 0;
  if (dialogue->speaker && dialogue->speaker != lane->speaker) {
    text[length++] = '\n';
    dialogue->speaker = 0;
  }
  for (size_t i = 0; i < lane->end; i++) {
    if (!dialogue->speaker) {
      text[length++] = dialogue->speaker = lane->speaker;
    }
    text[length++] = lane->bytes[i];
    dialogue->speaker = lane->bytes[i] == '\n' ? 0 : lane->speaker;
  }
  dialogue->recorded_bytes += length;
  channel_send(FRAME_OUTPUT, text, length);
}

static void move(struct dialogue *dialogue, struct lane *lane) {
  if (lane->start == lane->end) {
    ssize_t got = read(lane->from, lane->bytes, sizeof lane->bytes);
    if (got == 0) {
      lane->from = -1;
      /* The end of the program's output is kept from the interactor until it has caught up. */
      if (lane == &dialogue->lanes[LANE_HEARD]) {
        close_once(&lane->to);
      }
    }
    lane->start = 0;
    lane->end = got > 0 ? got : 0;
    if (lane->end && dialogue->recorded && dialogue->recorded_bytes < RECORDED_LIMIT) {
      record(dialogue, lane);
    }
  }
  ssize_t put =
      lane->to < 0 ? -1 : write(lane->to, lane->bytes + lane->start, lane->end - lane->start);
  if (put >= 0) {
    lane->start += put;
  } else if (lane->to < 0 || errno != EAGAIN) {
    lane->start = lane->end;
  }
}

void dialogue_watch(const struct dialogue *dialogue, struct pollfd *watched) {
  for (int i = 0; i < LANES; i++) {
    const struct lane *lane = &dialogue->lanes[i];
    bool writing = lane->start < lane->end;
    int fd = writing ? lane->to : lane->from;
    watched[i] = (struct pollfd){dialogue->active ? fd : -1, writing ? POLLOUT : POLLIN, 0};
  }
  bool listening = dialogue->active && !dialogue->peer_ended;
  watched[LANES] = (struct pollfd){listening ? dialogue->from_peer : -1, 0, 0};
}

static void drop_from_now(struct lane *lane) {
  lane->to = -1;
  lane->start = lane->end;
}

void dialogue_step(struct dialogue *dialogue, const struct pollfd *watched) {
  for (int i = 0; i < LANES; i++) {
    if (watched[i].revents) {
      move(dialogue, &dialogue->lanes[i]);
    }
  }
  if (watched[LANES].revents) {
    dialogue->peer_ended = true;
    /* A program that prints on must neither block nor get SIGPIPE. */
    struct lane *said = &dialogue->lanes[LANE_SAID];
    said->from = dialogue->recorded ? said->from : dialogue->unread;
    drop_from_now(said);
  }
}

bool dialogue_is_peers_turn(const struct dialogue *dialogue) {
  return dialogue->active && !dialogue->peer_ended && !census_waits_on_pipe(dialogue->peer_proc);
}

static bool is_empty(int pipe) {
  int bytes = 0;
  return pipe < 0 || ioctl(pipe, FIONREAD, &bytes) < 0 || bytes == 0;
}

/* In the order in which bytes flow, so that none slips past between two looks. */
static bool has_caught_up(const struct dialogue *dialogue) {
  const struct lane *said = &dialogue->lanes[LANE_SAID];
  return is_empty(said->from) && said->start == said->end && is_empty(dialogue->unread) &&
         census_waits_on_pipe(dialogue->peer_proc) && is_empty(dialogue->from_peer);
}

enum news { NEWS_NONE, NEWS_SOME, NEWS_CANCEL };

static enum news attend(struct dialogue *dialogue, int cancel, int timeout_ms) {
  struct pollfd watched[DIALOGUE_WATCHED + 1];
  dialogue_watch(dialogue, watched);
  watched[DIALOGUE_WATCHED] = (struct pollfd){cancel, POLLIN, 0};
  int ready = must(TEMP_FAILURE_RETRY(poll(watched, COUNT(watched), timeout_ms)), "poll");
  dialogue_step(dialogue, watched);
  return watched[DIALOGUE_WATCHED].revents ? NEWS_CANCEL : ready ? NEWS_SOME : NEWS_NONE;
}

void dialogue_settle(struct dialogue *dialogue, int cancel) {
  if (!dialogue->active) {
    return;
  }
  struct lane *heard = &dialogue->lanes[LANE_HEARD];
  heard->from = dialogue->from_peer;
  drop_from_now(heard);
  for (int idle_looks = 0; idle_looks < IDLE_LOOKS;) {
    enum news news = attend(dialogue, cancel, dialogue->peer_ended ? 0 : SETTLING_TICK_MS);
    /* The owner cancels when it has the interactor's report, which can come before the hang-up. */
    dialogue->peer_ended |= news == NEWS_CANCEL;
    if (news != NEWS_SOME && dialogue->peer_ended) {
      return;
    }
    idle_looks = news == NEWS_NONE && has_caught_up(dialogue) ? idle_looks + 1 : 0;
  }
}

void dialogue_hang_up(struct dialogue *dialogue, int cancel) {
  if (!dialogue->active) {
    return;
  }
  dialogue->recorded = false;
  drop_from_now(&dialogue->lanes[LANE_SAID]);
  close_once(&dialogue->to_peer);
  while (!dialogue->peer_ended && attend(dialogue, cancel, -1) != NEWS_CANCEL) {
  }
}
