/*
 * Frames between the supervisor and its owner, on stdin and stdout: a type byte, a 32-bit length
 * and a payload. Numbers are big-endian. SupervisorFrame.java is the other end.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum frame_type {
  /* From the owner. */
  FRAME_INPUT = 'i', /* more of the program's input file; before GO */
  FRAME_GO = 'g',    /* starts the clock. 64 bits each: CPU, wall and output limits, keep files? */
  FRAME_FEED = 'f',  /* more of the handover, or of a service's stdin */
  FRAME_REST = 'z',  /* a service's call is over */
  /* To the owner. */
  FRAME_READY = 'R',
  FRAME_USAGE = 'U', /* answers REST. 64 bits each: the call's CPU time, all CPU time, memory */
  FRAME_OUTPUT = 'O',
  FRAME_FILE = 'F', /* the name of a kept file, after 'x' if it is executable and else '-' */
  FRAME_FILE_DATA = 'D',
  FRAME_ERRORS = 'E',
  FRAME_ERRORS_TAIL = 'T',
  FRAME_NOTES = 'N',
  FRAME_REPORT = 'X', /* KEY=VALUE lines; the last frame */
};

enum { FRAME_CAPACITY = 64 * 1024 };

struct frame {
  enum frame_type type;
  size_t length;
  unsigned char payload[FRAME_CAPACITY];
};

/* False when the owner has gone. */
bool channel_receive(struct frame *frame);

int64_t frame_number(const struct frame *frame, size_t index);

void channel_send(enum frame_type type, const void *payload, size_t length);
