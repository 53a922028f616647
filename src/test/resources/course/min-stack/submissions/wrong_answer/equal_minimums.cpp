#include <iostream>
#include <vector>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int q;
    cin >> q;
    vector<int> st, mins = {1000000};
    while (q--) {
        string cmd;
        cin >> cmd;
        if (cmd == "push") {
            int x;
            cin >> x;
            st.push_back(x);
            if (x < mins.back()) mins.push_back(x);
        } else if (st.empty()) {
            cout << "EMPTY\n";
        } else if (cmd == "pop") {
            cout << st.back() << '\n';
            if (st.back() == mins.back()) mins.pop_back();
            st.pop_back();
        } else {
            cout << mins.back() << '\n';
        }
    }
}
