// Tries all N(N + 1) / 2 ranges.
#include <stdio.h>

long long numbers[100000];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%lld", &numbers[i]);
    long long best = numbers[0];
    for (int first = 0; first < n; first++) {
        long long sum = 0;
        for (int last = first; last < n; last++) {
            sum += numbers[last];
            if (sum > best) best = sum;
        }
    }
    printf("%lld\n", best);
    return 0;
}
