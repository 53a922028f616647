#include <cmath>
#include <iostream>
#include <vector>
using namespace std;

int main() {
    int n;
    cin >> n;
    vector<double> a(n);
    double mean = 0, var = 0;
    for (double &x : a) {
        cin >> x;
        mean += x;
    }
    mean /= n;
    for (double x : a) var += pow(x - mean, 2);
    cout << mean << " " << sqrt(var / n) << endl;
}
