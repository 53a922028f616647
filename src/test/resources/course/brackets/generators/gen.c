// Prints about SIZE brackets, balanced but for up to two changes: gen SEED SIZE.
#include <stdio.h>
#include <stdlib.h>

static char text[100001], closers[100001];

int main(int argc, char **argv) {
    srandom(atoi(argv[1]));
    int size = atoi(argv[2]), length = 0, depth = 0;
    for (int unopened = (size + 1) / 2; unopened > 0 || depth > 0;) {
        if (unopened > 0 && (depth == 0 || random() % 2)) {
            int kind = random() % 2;
            text[length++] = "(["[kind];
            closers[depth++] = ")]"[kind];
            unopened--;
        } else {
            text[length++] = closers[--depth];
        }
    }
    for (int changes = random() % 3; changes > 0; changes--) {
        int i = random() % length, j = random() % length;
        char was = text[i];
        switch (random() % 3) {
            case 0: text[i] = "()[]"[random() % 4]; break;
            case 1: text[i] = text[j]; text[j] = was; break;
            default: if (length > 1) text[--length] = '\0';
        }
    }
    puts(text);
    return 0;
}
