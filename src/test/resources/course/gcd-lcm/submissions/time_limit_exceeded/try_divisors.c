#include <stdio.h>

int main(void) {
    long long a, b;
    while (scanf("%lld %lld", &a, &b) == 2 && a + b > 0) {
        long long g = a < b ? a : b;
        if (g == 0) g = a + b;
        while (a % g != 0 || b % g != 0) g--;
        printf("%lld %lld\n", g, a * b / g);
    }
    return 0;
}
