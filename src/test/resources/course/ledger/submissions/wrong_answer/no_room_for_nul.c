#include <stdio.h>
#include <string.h>

char names[1000][10];
long long total[1000];
int done[1000];

int main(void) {
    char s[32];
    long long x;
    int n = 0;
    while (scanf("%s %lld", s, &x) != EOF) {
        int i = 0;
        while (i < n && strcmp(names[i], s) != 0) i++;
        if (i == n) strcpy(names[n++], s);
        total[i] += x;
    }
    for (int k = 0; k < n; k++) {
        int b = -1;
        for (int i = 0; i < n; i++) {
            if (done[i]) continue;
            if (b < 0 || total[i] > total[b] || (total[i] == total[b] && strcmp(names[i], names[b]) < 0)) b = i;
        }
        done[b] = 1;
        printf("%s %lld\n", names[b], total[b]);
    }
    return 0;
}
