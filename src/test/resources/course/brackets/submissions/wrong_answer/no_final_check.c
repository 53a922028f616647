#include <stdio.h>

char s[100001], st[100001];

int main(void) {
    scanf("%s", s);
    int top = 0;
    for (int i = 0; s[i]; i++) {
        if (s[i] == '(' || s[i] == '[') {
            st[top++] = s[i];
        } else if (top > 0 && st[top - 1] == (s[i] == ')' ? '(' : '[')) {
            top--;
        } else {
            printf("NO\n");
            return 0;
        }
    }
    printf("YES\n");
    return 0;
}
