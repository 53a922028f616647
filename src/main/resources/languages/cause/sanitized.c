/*
 * Linked into a sanitized build. It sets the sanitizers up, and reports in their manner what they do
 * not see: a number that is too large for the int that it is read or put into, and a read past the
 * end of the input.
 */
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef __cplusplus
extern "C" {
#endif

#define TEXT_OF(number) #number
#define TEXT(number) TEXT_OF(number)
#define SHARED "stack_trace_format='  @ %s:%l':print_summary=0:disable_coredump=0"

void __sanitizer_print_stack_trace(void);

/* A box refuses the ptrace of the leak check, and any change to its limit on core dumps. */
const char *__asan_default_options(void) {
  return SHARED ":detect_leaks=0:halt_on_error=0:handle_abort=1:print_legend=0"
                ":quarantine_size_mb=32:detect_stack_use_after_return=0:alloc_dealloc_mismatch=0"
                ":new_delete_type_mismatch=0:max_allocation_size_mb=" TEXT(SIMPAN_LARGEST_BLOCK_MIB);
}

const char *__ubsan_default_options(void) { return SHARED ":print_stacktrace=1"; }

static void report_once(const char *what, int *reported) {
  if (!*reported) {
    *reported = 1;
    fprintf(stderr, "\nsimpan: %s\n", what);
    __sanitizer_print_stack_trace();
  }
}

void simpan_read_too_large(void) {
  static int reported;
  report_once("read too large", &reported);
}

void simpan_read_past_end(void) {
  static int reported;
  report_once("read past the end", &reported);
}

void simpan_stored(int line, long double value) {
  static unsigned char reported[1 << 16];
  if ((value > INT_MAX || value < INT_MIN) && !reported[line & 0xffff]) {
    reported[line & 0xffff] = 1;
    fprintf(stderr, "\nsimpan: narrowed %.0Lf\n  @ /source/Main.c:%d\n\n", value, line);
  }
}

/* Only formats of plain numbers and words are understood: then each conversion took one word. */
static void check_words(const char *format, char *text) {
  while ((format = strchr(format, '%')) != NULL) {
    format += 1 + strspn(format + 1, "lLh");
    if (*format == '\0' || strchr("diufgs", *format) == NULL) {
      return;
    }
    text += strspn(text, " \t\r\n");
    long long value = strtoll(text, NULL, 10);
    if (format[-1] == '%' && *format == 'd' && value != (int)value) {
      simpan_read_too_large();
    }
    text += strcspn(text, " \t\r\n");
  }
}

/* Standard input is a file, so what a call took can be read again. */
static int watched_scanf(const char *format, va_list targets) {
  enum { SHORTEST_TOO_LARGE = 10 };
  char text[256];
  long before = ftell(stdin);
  int count = vscanf(format, targets);
  long length = ftell(stdin) - before;
  if (count == EOF && strchr(format, '%') != NULL) {
    simpan_read_past_end();
  } else if (before >= 0 && length >= SHORTEST_TOO_LARGE && length < (long)sizeof text &&
             pread(STDIN_FILENO, text, length, before) == length) {
    text[length] = '\0';
    check_words(format, text);
  }
  return count;
}

/* Which of its names scanf has depends on the version of glibc. */
#define WATCHED(name)                                                                              \
  int name(const char *format, ...) {                                                              \
    va_list targets;                                                                               \
    va_start(targets, format);                                                                     \
    int count = watched_scanf(format, targets);                                                    \
    va_end(targets);                                                                               \
    return count;                                                                                  \
  }

WATCHED(__wrap___isoc99_scanf)
WATCHED(__wrap___isoc23_scanf)

#ifdef __cplusplus
}
#endif
