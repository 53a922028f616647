// Three large numbers add up to more than an int holds.
#include <stdio.h>

int main(void) {
    int n, best = -1000000000, sum = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int number;
        scanf("%d", &number);
        if (sum < 0) sum = 0;
        sum += number;
        if (sum > best) best = sum;
    }
    printf("%d\n", best);
    return 0;
}
