#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;

int runnerUp(vector<int> v) {
    sort(v.rbegin(), v.rend());
    for (int x : v)
        if (x != v[0]) return x;
    return -1;
}

int main() {
    int n;
    scanf("%d", &n);
    vector<int> v(n);
    for (int &x : v) scanf("%d", &x);
    int answer = runnerUp(v);
    if (answer == -1) puts("NONE");
    else printf("%d\n", answer);
}
