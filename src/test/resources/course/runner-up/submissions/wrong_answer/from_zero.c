#include <stdio.h>

int main(void) {
    int n, max1 = 0, max2 = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) {
        int x;
        scanf("%d", &x);
        if (x > max1) {
            max2 = max1;
            max1 = x;
        } else if (x != max1 && x > max2) {
            max2 = x;
        }
    }
    if (max2 == 0) printf("NONE\n");
    else printf("%d\n", max2);
    return 0;
}
