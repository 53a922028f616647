#include <stdio.h>

int main(void) {
    while (1) {
        long long a, b;
        scanf("%lld %lld", &a, &b);
        if (a == 0 && b == 0) break;
        long long x = a, y = b;
        while (x % y != 0) {
            long long r = x % y;
            x = y;
            y = r;
        }
        printf("%lld %lld\n", y, a * b / y);
    }
    return 0;
}
