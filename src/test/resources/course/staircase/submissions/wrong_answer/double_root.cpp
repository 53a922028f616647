#include <cmath>
#include <cstdio>

int main() {
    long long n;
    scanf("%lld", &n);
    long long k = (long long) ((std::sqrt(8.0 * n + 1) - 1) / 2);
    printf("%lld\n", k);
}
