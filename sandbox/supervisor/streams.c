#include "streams.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system.h"

enum { READ_END, WRITE_END };

static int open_pipe(int *box_end, int our_side) {
  int ends[2];
  must(pipe2(ends, O_CLOEXEC), "pipe");
  /* The box has another user, and opens its pipes again as /dev/stdout and /proc/self/fd/3. */
  must(fchmod(ends[our_side], 0666), "fchmod");
  must(fcntl(ends[our_side], F_SETFL, O_NONBLOCK), "fcntl");
  *box_end = ends[!our_side];
  return ends[our_side];
}

/*
 * A copy in memory behaves as a file does, whatever the scheduling, and unlike the test's own file
 * it has no name to give away and cannot be opened again for writing.
 */
static int open_input(int *box_end) {
  int input = must(memfd_create("input", MFD_CLOEXEC | MFD_ALLOW_SEALING), "memfd_create");
  char path[32];
  snprintf(path, sizeof path, "/proc/self/fd/%d", input);
  *box_end = must(open(path, O_RDONLY | O_CLOEXEC), path);
  return input;
}

void streams_open(struct streams *streams, const struct options *options) {
  enum mode mode = options->mode;
  int *box = streams->box_ends;
  box[FD_HANDOVER] = box[FD_NOTES] = streams->input = streams->feed = streams->notes.fd = -1;
  streams->talk = -1;
  streams->output = open_pipe(&box[STDOUT_FILENO], READ_END);
  streams->errors.fd = open_pipe(&box[STDERR_FILENO], READ_END);
  if (mode == MODE_SERVICE) {
    streams->feed = open_pipe(&box[STDIN_FILENO], WRITE_END);
  } else if (options->interactor || options->peer) {
    streams->talk = open_pipe(&box[STDIN_FILENO], WRITE_END);
  } else {
    streams->input = open_input(&box[STDIN_FILENO]);
  }
  if (mode == MODE_HANDSHAKE) {
    streams->feed = open_pipe(&box[FD_HANDOVER], WRITE_END);
    streams->notes.fd = open_pipe(&box[FD_NOTES], READ_END);
  }
}

void streams_close_box_ends(const struct streams *streams) {
  for (int i = 0; i < FD_EVENTS; i++) {
    if (streams->box_ends[i] >= 0) {
      close(streams->box_ends[i]);
    }
  }
}

void streams_add_input(struct streams *streams, const struct frame *frame) {
  if (!write_all(streams->input, frame->payload, frame->length)) {
    fail("cannot hold the input");
  }
}

void streams_begin(struct streams *streams, int64_t output_limit) {
  if (streams->input >= 0) {
    int seals = F_SEAL_WRITE | F_SEAL_GROW | F_SEAL_SHRINK | F_SEAL_SEAL;
    must(fcntl(streams->input, F_ADD_SEALS, seals), "cannot seal the input");
  }
  streams_pump(streams, false);
  streams->errors.head_length = streams->errors.tail_length = 0;
  streams->notes.head_length = streams->notes.tail_length = 0;
  streams->output_room = output_limit;
}

size_t streams_feed(const struct streams *streams, const void *bytes, size_t length) {
  ssize_t written = write(streams->feed, bytes, length);
  /* What a dead reader cannot take is dropped. */
  return written >= 0 ? (size_t)written : errno == EAGAIN ? 0 : length;
}

static size_t read_some(int *fd, char *bytes, size_t capacity) {
  ssize_t got = *fd < 0 ? -1 : read(*fd, bytes, capacity);
  if (got == 0) {
    close(*fd);
    *fd = -1;
  }
  return MAX(got, 0);
}

static void excerpt_add(struct excerpt *excerpt, const char *bytes, size_t length) {
  size_t to_head = MIN(length, HEAD_CAPACITY - excerpt->head_length);
  memcpy(excerpt->head + excerpt->head_length, bytes, to_head);
  excerpt->head_length += to_head;

  size_t to_tail = MIN(length, TAIL_CAPACITY);
  size_t kept = MIN(excerpt->tail_length, TAIL_CAPACITY - to_tail);
  memmove(excerpt->tail, excerpt->tail + excerpt->tail_length - kept, kept);
  memcpy(excerpt->tail + kept, bytes + length - to_tail, to_tail);
  excerpt->tail_length = kept + to_tail;
}

static size_t excerpt_pump(struct excerpt *excerpt) {
  char bytes[FRAME_CAPACITY];
  size_t length = read_some(&excerpt->fd, bytes, sizeof bytes);
  if (length) {
    excerpt_add(excerpt, bytes, length);
  }
  return length;
}

size_t streams_pump(struct streams *streams, bool forward) {
  char bytes[FRAME_CAPACITY];
  size_t length = read_some(&streams->output, bytes, sizeof bytes);
  if (length && forward) {
    if (streams->output_room > 0) {
      channel_send(FRAME_OUTPUT, bytes, MIN((int64_t)length, streams->output_room));
    }
    streams->output_room -= length;
  } else if (length) {
    excerpt_add(&streams->errors, bytes, length);
  }
  return length + excerpt_pump(&streams->errors) + excerpt_pump(&streams->notes);
}

void streams_send_excerpts(const struct streams *streams) {
  channel_send(FRAME_ERRORS, streams->errors.head, streams->errors.head_length);
  channel_send(FRAME_ERRORS_TAIL, streams->errors.tail, streams->errors.tail_length);
  channel_send(FRAME_NOTES, streams->notes.head, streams->notes.head_length);
}
