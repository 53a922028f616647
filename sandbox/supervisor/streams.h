/* The bytes that go into and come out of a box. It holds only pipes and a file in memory. */
#pragma once

#include "channel.h"
#include "event.h"
#include "options.h"

enum { HEAD_CAPACITY = FRAME_CAPACITY, TAIL_CAPACITY = 8 * 1024 };

/* A pipe from the box, of which the first and the last bytes are kept. */
struct excerpt {
  int fd; /* -1 once it has closed */
  size_t head_length, tail_length;
  char head[HEAD_CAPACITY];
  char tail[TAIL_CAPACITY];
};

struct streams {
  int box_ends[FD_EVENTS];
  int input;
  int feed;
  int talk; /* its stdin, in a dialogue */
  int output;
  int64_t output_room; /* negative once the limit is passed */
  struct excerpt errors, notes;
};

void streams_open(struct streams *streams, const struct options *options);

void streams_close_box_ends(const struct streams *streams);

void streams_add_input(struct streams *streams, const struct frame *frame);

/* Seals the input, forgets what was printed so far, and sets the limit on output. */
void streams_begin(struct streams *streams, int64_t output_limit);

/* Writes as much as fits, and returns how much that was. */
size_t streams_feed(const struct streams *streams, const void *bytes, size_t length);

/*
 * Reads a little of whatever the box has printed, and returns how many bytes. Output goes on to
 * the owner if `forward`, and otherwise joins the errors: a JVM says there why it cannot start.
 */
size_t streams_pump(struct streams *streams, bool forward);

void streams_send_excerpts(const struct streams *streams);
