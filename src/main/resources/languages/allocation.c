/*
 * Linked into every C and C++ program. Few solutions check what malloc returns, so a refused
 * allocation ends as a crash. This leaves word of the real cause, which makes the verdict MLE.
 */
#include <stddef.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *old, size_t size);

/* A negative size is a bug in the program, and no want of memory. */
static void *noted(void *block, size_t size) {
  if (block == NULL && (ptrdiff_t)size > 0) {
    fputs("simpan: allocation failed\n", stderr);
  }
  return block;
}

void *__wrap_malloc(size_t size) { return noted(__real_malloc(size), size); }

void *__wrap_calloc(size_t count, size_t size) {
  return noted(__real_calloc(count, size), count * size);
}

void *__wrap_realloc(void *old, size_t size) { return noted(__real_realloc(old, size), size); }

#ifdef __cplusplus
}
#endif
