#include <stdio.h>

int value[1000001], least[1000001] = {100000};

int main(void) {
    int q, top = 0;
    char command[8];
    scanf("%d", &q);
    while (q--) {
        scanf("%s", command);
        if (command[1] == 'u') {
            scanf("%d", &value[++top]);
            least[top] = value[top] < least[top - 1] ? value[top] : least[top - 1];
        } else if (top == 0) {
            puts("EMPTY");
        } else {
            printf("%d\n", command[0] == 'p' ? value[top--] : least[top]);
        }
    }
    return 0;
}
