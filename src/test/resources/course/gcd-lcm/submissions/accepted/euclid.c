#include <stdio.h>

long long gcd(long long a, long long b) {
    return b == 0 ? a : gcd(b, a % b);
}

int main(void) {
    long long a, b;
    while (scanf("%lld %lld", &a, &b) == 2 && (a || b)) printf("%lld %lld\n", gcd(a, b), a / gcd(a, b) * b);
    return 0;
}
