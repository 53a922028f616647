/* Doubles a number, by as many of C's ways as it can. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MAX(a, b) ((a) > (b) ? (a) : (b))
enum { SIZE = 1 << 3 };
typedef struct { int key; long long weight; } Item;
const int MOD = 1e9 + 7;
int table[SIZE][2] = {{1, 2}}, count = 0;

int by_key(const void *a, const void *b) { return ((Item *) a)->key - ((Item *) b)->key; }

static int twice(long long x) {
  static int calls = 0;
  calls += 1;
  return (int) (x * 2 % MOD);
}

int main(int argc, char **argv) {
  int n, i, *copy = malloc(2 * sizeof(int));
  unsigned int flags = 0xffu;
  long int spare = 1e-3;
  char word[] = "50% of int";
  if (scanf("%d", &n) != 1) return 1;
  Item items[2] = {{.key = 2, .weight = n}, {1, 0}};
  qsort(items, 2, sizeof items[0], by_key);
  for (i = 0, count = n; i < 2; i++) table[i][i % 2] = copy[i] = MAX(items[i].weight, spare);
  switch (count) { case 1: count *= abs(-n); break; default: ; }
  *copy = twice(table[1][1]);
  printf("%d%.*s\n", *copy, (int) (strlen(word) & flags & 0), word);
}
