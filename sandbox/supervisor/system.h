/* Thin helpers over system calls. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* Times are in microseconds and sizes in bytes, throughout. */
enum { MILLISECOND = 1000, SECOND = 1000 * MILLISECOND, KIB = 1024, MIB = 1024 * KIB };

/* Prints the cause with errno and exits. A box dies with its supervisor, so this fails closed. */
_Noreturn void fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Returns the result of a system call, or fails if it is negative. */
int must(int result, const char *what);

int64_t now(void);

bool write_all(int fd, const void *bytes, size_t length);

/* Reads a small file as a string. `folder` may be AT_FDCWD. */
bool read_text(int folder, const char *name, char *text, size_t capacity);

bool write_number(int folder, const char *name, int64_t value);

/* The number after `key` on the line that starts with it, or -1. An empty key is the first line. */
int64_t number_after(const char *text, const char *key);

int64_t read_number(int folder, const char *name, const char *key);
