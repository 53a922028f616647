#include <limits.h>
#include <stdio.h>

int main(void) {
    int n, first = INT_MIN, second = INT_MIN;
    scanf("%d", &n);
    while (n--) {
        int x;
        scanf("%d", &x);
        if (x > first) {
            second = first;
            first = x;
        } else if (x < first && x > second) {
            second = x;
        }
    }
    if (second == INT_MIN) puts("NONE");
    else printf("%d\n", second);
    return 0;
}
