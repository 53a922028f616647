/*
 * Linked into every C++ program. An optimised function that ends without returning its value runs
 * on into whatever code follows it. With -fsanitize=return it calls this instead, which takes the
 * place of the sanitiser's own handler and so keeps its run-time library out of the program.
 */
#include <stdio.h>

/* As one unit, since each start of the compiler takes 30 ms. */
#include "allocation.c"

struct simpan_place {
  const char *file;
  unsigned line;
};

extern "C" void __ubsan_handle_missing_return(void *place) {
  auto function = static_cast<const simpan_place *>(place);
  fprintf(stderr, "%s:%u: simpan: no value returned\n", function->file, function->line);
  __builtin_trap();
}
