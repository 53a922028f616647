#include <cstdio>
#include <numeric>

int main() {
    long long a, b;
    while (scanf("%lld %lld", &a, &b) == 2 && a != 0 && b != 0) {
        printf("%lld %lld\n", std::gcd(a, b), std::lcm(a, b));
    }
}
