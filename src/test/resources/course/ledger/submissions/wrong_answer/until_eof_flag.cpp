#include <algorithm>
#include <iostream>
#include <map>
#include <vector>
using namespace std;

int main() {
    map<string, long long> total;
    string name;
    long long x;
    while (!cin.eof()) {
        cin >> name >> x;
        total[name] += x;
    }
    vector<pair<long long, string>> v;
    for (auto &p : total) v.push_back({-p.second, p.first});
    sort(v.begin(), v.end());
    for (auto &p : v) cout << p.second << " " << -p.first << "\n";
}
