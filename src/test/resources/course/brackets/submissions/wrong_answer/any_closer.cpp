#include <iostream>
#include <stack>
using namespace std;

int main() {
    string s;
    cin >> s;
    stack<char> st;
    for (char c : s) {
        if (c == '(' || c == '[') {
            st.push(c);
        } else if (st.empty()) {
            cout << "NO" << endl;
            return 0;
        } else {
            st.pop();
        }
    }
    cout << (st.empty() ? "YES" : "NO") << endl;
}
