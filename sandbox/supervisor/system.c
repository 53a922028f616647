#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

void fail(const char *format, ...) {
  int cause = errno;
  va_list arguments;
  va_start(arguments, format);
  vdprintf(STDERR_FILENO, format, arguments);
  va_end(arguments);
  dprintf(STDERR_FILENO, ": %s\n", strerror(cause));
  _exit(2);
}

int must(int result, const char *what) {
  if (result < 0) {
    fail("%s", what);
  }
  return result;
}

int64_t now(void) {
  struct timespec time;
  must(clock_gettime(CLOCK_MONOTONIC, &time), "clock_gettime");
  return (int64_t)time.tv_sec * SECOND + time.tv_nsec / 1000;
}

bool write_all(int fd, const void *bytes, size_t length) {
  for (size_t done = 0; done < length;) {
    ssize_t written = TEMP_FAILURE_RETRY(write(fd, (const char *)bytes + done, length - done));
    if (written < 0) {
      return false;
    }
    done += written;
  }
  return true;
}

bool read_text(int folder, const char *name, char *text, size_t capacity) {
  int fd = openat(folder, name, O_RDONLY | O_CLOEXEC);
  if (fd < 0) {
    return false;
  }
  size_t length = 0;
  ssize_t got;
  while ((got = read(fd, text + length, capacity - 1 - length)) > 0) {
    length += got;
  }
  close(fd);
  text[length] = '\0';
  return length > 0;
}

bool write_number(int folder, const char *name, int64_t value) {
  int fd = openat(folder, name, O_WRONLY | O_CLOEXEC);
  if (fd < 0) {
    return false;
  }
  char text[24];
  bool written = write_all(fd, text, snprintf(text, sizeof text, "%" PRId64, value));
  close(fd);
  return written;
}

int64_t number_after(const char *text, const char *key) {
  size_t length = strlen(key);
  while (strncmp(text, key, length) != 0) {
    text = strchr(text, '\n');
    if (!text) {
      return -1;
    }
    text++;
  }
  return strtoll(text + length, NULL, 10);
}

int64_t read_number(int folder, const char *name, const char *key) {
  char text[16 * KIB];
  return read_text(folder, name, text, sizeof text) ? number_after(text, key) : -1;
}
