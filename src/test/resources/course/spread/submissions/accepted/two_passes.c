#include <math.h>
#include <stdio.h>

int main(void) {
    int n;
    long double x[1000], sum = 0, squares = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%Lf", &x[i]);
        sum += x[i];
    }
    for (int i = 0; i < n; i++) squares += (x[i] - sum / n) * (x[i] - sum / n);
    printf("%.9Lf %.9Lf\n", sum / n, sqrtl(squares / n));
    return 0;
}
