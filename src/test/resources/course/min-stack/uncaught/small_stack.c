#include <stdio.h>
#include <string.h>

struct item {
    int value, min;
} stack[10000];

int main(void) {
    int q, top = 0;
    scanf("%d", &q);
    for (int i = 0; i < q; i++) {
        char cmd[10];
        scanf("%s", cmd);
        if (strcmp(cmd, "push") == 0) {
            int x;
            scanf("%d", &x);
            int min = top > 0 && stack[top - 1].min < x ? stack[top - 1].min : x;
            stack[top++] = (struct item) {x, min};
        } else if (top == 0) {
            printf("EMPTY\n");
        } else if (strcmp(cmd, "pop") == 0) {
            printf("%d\n", stack[--top].value);
        } else {
            printf("%d\n", stack[top - 1].min);
        }
    }
    return 0;
}
