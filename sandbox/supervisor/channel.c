#include "channel.h"

#include <endian.h>
#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "system.h"

struct __attribute__((packed)) header {
  uint8_t type;
  uint32_t length;
};

static bool read_all(void *bytes, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t got = TEMP_FAILURE_RETRY(read(STDIN_FILENO, (char *)bytes + done, length - done));
    if (got <= 0) {
      return false;
    }
    done += got;
  }
  return true;
}

bool channel_receive(struct frame *frame) {
  struct header header = {0};
  if (!read_all(&header, sizeof header)) {
    return false;
  }
  frame->type = header.type;
  frame->length = be32toh(header.length);
  if (frame->length > FRAME_CAPACITY) {
    errno = EMSGSIZE;
    fail("frame %c", header.type);
  }
  return read_all(frame->payload, frame->length);
}

int64_t frame_number(const struct frame *frame, size_t index) {
  uint64_t value;
  memcpy(&value, frame->payload + index * sizeof value, sizeof value);
  return be64toh(value);
}

void channel_send(enum frame_type type, const void *payload, size_t length) {
  /* A failed write means that the owner has gone, which the main loop learns from stdin. */
  struct header header = {.type = type, .length = htobe32(length)};
  if (write_all(STDOUT_FILENO, &header, sizeof header)) {
    write_all(STDOUT_FILENO, payload, length);
  }
}
