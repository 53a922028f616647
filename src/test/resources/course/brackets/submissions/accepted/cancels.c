#include <stdio.h>

char text[100001], left[100002];

int main(void) {
    scanf("%s", text);
    int top = 0;
    for (char *c = text; *c; c++) {
        if ((left[top] == '(' && *c == ')') || (left[top] == '[' && *c == ']')) top--;
        else left[++top] = *c;
    }
    puts(top == 0 ? "YES" : "NO");
    return 0;
}
