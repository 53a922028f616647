#include <iostream>
#include <vector>
using namespace std;

int main() {
    int T;
    cin >> T;
    for (int tc = 1; tc <= T; tc++) {
        int n, m;
        cin >> n >> m;
        vector<int> cnt(n + 1);
        while (m--) {
            int v;
            cin >> v;
            cnt[v]++;
        }
        int best = 0, who = 0;
        bool tied = false;
        for (int i = 1; i <= n; i++) {
            if (cnt[i] == 0) continue;
            if (cnt[i] > best) {
                best = cnt[i];
                who = i;
            } else if (cnt[i] == best) {
                tied = true;
            }
        }
        cout << "Case #" << tc << ": ";
        if (tied) cout << "tie\n";
        else cout << who << "\n";
    }
}
