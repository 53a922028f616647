#include <bits/stdc++.h>
#define int long long
using namespace std;

struct Step {
    int town, cost;
    bool operator<(const Step& other) const { return cost > other.cost; }
};

signed main() {
    int n, m;
    cin >> n >> m;
    vector<vector<Step>> roads(n + 1);
    while (m--) {
        int a, b, c;
        cin >> a >> b >> c;
        roads[a].push_back({b, c});
        roads[b].push_back({a, c});
    }
    vector<bool> seen(n + 1);
    priority_queue<Step> open;
    open.push({1, 0});
    while (open.top().town != n) {
        Step now = open.top();
        open.pop();
        if (seen[now.town]) continue;
        seen[now.town] = true;
        for (Step next : roads[now.town]) open.push({next.town, now.cost + next.cost});
    }
    cout << open.top().cost << endl;
}
