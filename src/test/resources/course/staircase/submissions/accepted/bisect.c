#include <stdio.h>

int main(void) {
    long long n, low = 0, high = 2000000000;
    scanf("%lld", &n);
    while (high - low > 1) {
        long long middle = (low + high) / 2;
        if (middle * (middle + 1) / 2 <= n) low = middle;
        else high = middle;
    }
    printf("%lld\n", low);
    return 0;
}
