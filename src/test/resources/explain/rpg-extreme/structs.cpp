// Structs and a set, with the monster copied for each fight.
#include <bits/stdc++.h>
using namespace std;

struct Mob { string name; int atk, def, hp, exp; };
struct Player { int y, x, lv = 1, hp = 20, exp = 0, weapon = 0, armor = 0; set<string> acc; } p;
map<pair<int, int>, Mob> mobs;
map<pair<int, int>, pair<string, string>> boxes;

int main() {
  int n, m, sy = 0, sx = 0, turn = 0;
  cin >> n >> m;
  vector<string> g(n);
  for (int i = 0; i < n; i++) {
    cin >> g[i];
    if (auto j = g[i].find('@'); j != string::npos) g[sy = i][sx = j] = '.';
  }
  string keys, result;
  cin >> keys;
  for (int r, c; cin >> r >> c;) {
    pair<int, int> k{r - 1, c - 1};
    if (g[r - 1][c - 1] == 'B') cin >> boxes[k].first >> boxes[k].second;
    else cin >> mobs[k].name >> mobs[k].atk >> mobs[k].def >> mobs[k].hp >> mobs[k].exp;
  }
  p.y = sy, p.x = sx;
  for (char k : keys) {
    turn++;
    int y = clamp(p.y + (k == 'D') - (k == 'U'), 0, n - 1);
    int x = clamp(p.x + (k == 'R') - (k == 'L'), 0, m - 1);
    if (g[y][x] != '#') p.y = y, p.x = x;
    char &cell = g[p.y][p.x];
    string killer = "SPIKE TRAP";
    if (cell == '^') p.hp -= p.acc.count("DX") ? 1 : 5;
    if (cell == 'B') {
      auto [type, value] = boxes[{p.y, p.x}];
      if (type == "W") p.weapon = stoi(value);
      else if (type == "A") p.armor = stoi(value);
      else if (p.acc.size() < 4) p.acc.insert(value);
      cell = '.';
    }
    if (cell == '&' || cell == 'M') {
      Mob e = mobs[{p.y, p.x}];
      killer = e.name;
      bool hu = cell == 'M' && p.acc.count("HU");
      if (hu) p.hp = 15 + 5 * p.lv;
      for (int t = 0; p.hp > 0 && e.hp > 0; t++) {
        int mul = t == 0 && p.acc.count("CO") ? 2 + p.acc.count("DX") : 1;
        if (t % 2 == 0) e.hp -= max(1, (2 * p.lv + p.weapon) * mul - e.def);
        else if (!(hu && t == 1)) p.hp -= max(1, e.atk - 2 * p.lv - p.armor);
      }
      if (e.hp <= 0) {
        p.exp += p.acc.count("EX") ? e.exp * 12 / 10 : e.exp;
        if (p.acc.count("HR")) p.hp = min(p.hp + 3, 15 + 5 * p.lv);
        if (p.exp >= 5 * p.lv) p.exp = 0, p.lv++, p.hp = 15 + 5 * p.lv;
        if (cell == 'M') { result = "YOU WIN!"; break; }
        cell = '.';
      }
    }
    if (p.hp <= 0) {
      if (!p.acc.erase("RE")) { result = "YOU HAVE BEEN KILLED BY " + killer + ".."; break; }
      p.hp = 15 + 5 * p.lv, p.y = sy, p.x = sx;
    }
  }
  if (p.hp > 0) g[p.y][p.x] = '@';
  for (auto &row : g) puts(row.c_str());
  printf("Passed Turns : %d\nLV : %d\nHP : %d/%d\n", turn, p.lv, max(p.hp, 0), 15 + 5 * p.lv);
  printf("ATT : %d+%d\nDEF : %d+%d\n", 2 * p.lv, p.weapon, 2 * p.lv, p.armor);
  printf("EXP : %d/%d\n", p.exp, 5 * p.lv);
  puts(result.empty() ? "Press any key to continue." : result.c_str());
}
