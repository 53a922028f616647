#include <math.h>
#include <stdio.h>

int main(void) {
    int n;
    float x[1000], sum = 0, var = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        scanf("%f", &x[i]);
        sum += x[i];
    }
    float mean = sum / n;
    for (int i = 0; i < n; i++) var += (x[i] - mean) * (x[i] - mean);
    printf("%.8f %.8f\n", mean, sqrt(var / n));
    return 0;
}
