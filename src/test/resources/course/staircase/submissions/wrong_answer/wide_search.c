#include <stdio.h>

int main(void) {
    long long n;
    scanf("%lld", &n);
    long long lo = 0, hi = n, ans = 0;
    while (lo <= hi) {
        long long mid = (lo + hi) / 2;
        long long need = mid * (mid + 1) / 2;
        if (need <= n) {
            ans = mid;
            lo = mid + 1;
        } else {
            hi = mid - 1;
        }
    }
    printf("%lld\n", ans);
    return 0;
}
