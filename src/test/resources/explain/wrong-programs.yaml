# Wrong programs, each as patches to one of the right programs beside this file.
# `names` holds the model-labelled ids that are true of it. With none, any name is a wrong one.
- program: rpg-extreme/DrawnHero.java
  mistake: no trap when blocked
  verdict: WA
  names: [blocked-hero-escapes-spikes]
  patches:
    - right: "        if (under == '^') trap();\n        continue;"
      wrong: '        continue;'
- program: rpg-extreme/DrawnHero.java
  mistake: the monster is hurt in place
  verdict: WA
  names: [monster-keeps-wounds]
  patches:
    - right: 'mhp -= Math.max(1, att - s[1]);'
      wrong: 'mhp = s[2] -= Math.max(1, att - s[1]);'
- program: rpg-extreme/DrawnHero.java
  mistake: the slot of RE is not counted back
  verdict: WA
  names: [re-keeps-its-slot]
  patches:
    - right: 'slots--; '
      wrong: ''
- program: rpg-extreme/DrawnHero.java
  mistake: a level carries EXP over
  verdict: WA
  names: [exp-carries-over]
  patches:
    - right: 'xp = 0; lv++;'
      wrong: 'xp -= lv * 5; lv++;'
- program: rpg-extreme/DrawnHero.java
  mistake: the dead hero stays drawn
  verdict: WA
  names: [dead-hero-is-shown]
  patches:
    - right: "hp = 0;\n    board[y][x] = under;"
      wrong: 'hp = 0;'
- program: rpg-extreme/DrawnHero.java
  mistake: one full stop after the killer
  verdict: WA
  names: [format-punctuation]
  patches:
    - right: 'by + ".."'
      wrong: 'by + "."'
- program: rpg-extreme/DrawnHero.java
  mistake: the first blow never ends
  verdict: WA
  names: [co-on-every-blow, hu-shields-every-blow]
  patches:
    - right: "      first = false;\n"
      wrong: ''
- program: rpg-extreme/DrawnHero.java
  mistake: HR heals 2
  verdict: WA
  names: []
  patches:
    - right: 'hp + 3'
      wrong: 'hp + 2'
- program: rpg-extreme/DrawnHero.java
  mistake: the board is one row short
  verdict: RE
  names: []
  patches:
    - right: 'new char[102][102]'
      wrong: 'new char[101][102]'
- program: rpg-extreme/DrawnHero.java
  mistake: no blow has a minimum
  verdict: TLE
  names: []
  patches:
    - right: 'Math.max(1, att - s[1])'
      wrong: 'Math.max(0, att - s[1])'
    - right: 'Math.max(1, s[0]'
      wrong: 'Math.max(0, s[0]'
- program: rpg-extreme/DrawnHero.java
  mistake: 'two mistakes: DX on spikes, and the ceiling of HR'
  verdict: WA
  names: [dx-ignored-on-spikes, hr-passes-the-maximum]
  patches:
    - right: 'if (DX) hp -= 1; else hp -= 5;'
      wrong: 'hp -= 5;'
    - right: 'Math.min(hp + 3, full())'
      wrong: 'hp + 3'
- program: rpg-extreme/DrawnHero.java
  mistake: 'two mistakes, one catalogued: HR heals 2, and the monster is hurt in place'
  verdict: WA
  names: [monster-keeps-wounds]
  patches:
    - right: 'hp + 3'
      wrong: 'hp + 2'
    - right: 'mhp -= Math.max(1, att - s[1]);'
      wrong: 'mhp = s[2] -= Math.max(1, att - s[1]);'
- program: rpg-extreme/DrawnHero.java
  mistake: 'two mistakes, one catalogued: spikes take 2 with DX, and EXP carries over'
  verdict: WA
  names: [exp-carries-over]
  patches:
    - right: 'if (DX) hp -= 1;'
      wrong: 'if (DX) hp -= 2;'
    - right: 'xp = 0; lv++;'
      wrong: 'xp -= lv * 5; lv++;'
- program: rpg-extreme/Tiles.java
  mistake: 'two mistakes, one catalogued: the goal doubles, and HU forgets the free blow'
  verdict: WA
  names: [hu-does-not-shield]
  patches:
    - right: 'goal += 5;'
      wrong: 'goal *= 2;'
    - right: 'if (hunter) taken = Math.max(0, taken - 1);'
      wrong: ''
- program: rpg-extreme/DrawnHero.java
  mistake: 'two mistakes, one catalogued: HR heals 2, and no trap when blocked'
  verdict: WA
  names: [blocked-hero-escapes-spikes]
  patches:
    - right: 'hp + 3'
      wrong: 'hp + 2'
    - right: "        if (under == '^') trap();\n        continue;"
      wrong: '        continue;'
- program: rpg-extreme/Tiles.java
  mistake: HU forgets the free blow
  verdict: WA
  names: [hu-does-not-shield]
  patches:
    - right: 'if (hunter) taken = Math.max(0, taken - 1);'
      wrong: ''
- program: rpg-extreme/Tiles.java
  mistake: the opening blow multiplies the base alone
  verdict: WA
  names: [co-without-weapon]
  patches:
    - right: '(base + sword) * times'
      wrong: 'base * times + sword'
- program: rpg-extreme/Tiles.java
  mistake: the stronger sword is kept
  verdict: WA
  names: [better-weapon-is-kept]
  patches:
    - right: 'sword = Integer.parseInt(value)'
      wrong: 'sword = Math.max(sword, Integer.parseInt(value))'
- program: rpg-extreme/Tiles.java
  mistake: only the first sword is taken
  verdict: WA
  names: []
  patches:
    - right: 'sword = Integer.parseInt(value)'
      wrong: 'sword = sword > 0 ? sword : Integer.parseInt(value)'
- program: rpg-extreme/Tiles.java
  mistake: zero health is alive
  verdict: WA
  names: [hero-survives-at-zero]
  patches:
    - right: 'if (health > 0) return false;'
      wrong: 'if (health >= 0) return false;'
    - right: 'if (health > 0) symbols'
      wrong: 'if (health >= 0) symbols'
- program: rpg-extreme/Tiles.java
  mistake: the goal doubles
  verdict: WA
  names: []
  patches:
    - right: 'goal += 5;'
      wrong: 'goal *= 2;'
- program: rpg-extreme/Tiles.java
  mistake: EX gives half as much again
  verdict: WA
  names: []
  patches:
    - right: 'reward / 5'
      wrong: 'reward / 2'
- program: rpg-extreme/Tiles.java
  mistake: any number of rings
  verdict: WA
  names: [no-limit-on-accessories]
  patches:
    - right: 'if (rings.size() < 4) '
      wrong: ''
- program: rpg-extreme/Tiles.java
  mistake: no check on the edge, in a second thread
  verdict: RE
  names: []
  patches:
    - right: "symbols.getOrDefault(next, '#')"
      wrong: 'symbols.get(next)'
- program: rpg-extreme/Tiles.java
  mistake: a debug line
  verdict: WA
  names: [format-extra-lines]
  patches:
    - right: 'String message ='
      wrong: "out.println(\"start \" + at);\n    String message ="
- program: rpg-extreme/structs.cpp
  mistake: the monster is taken by reference
  verdict: WA
  names: [monster-keeps-wounds]
  patches:
    - right: 'Mob e ='
      wrong: 'Mob &e ='
- program: rpg-extreme/structs.cpp
  mistake: more EXP than needed
  verdict: WA
  names: [exact-exp-gives-no-level]
  patches:
    - right: 'p.exp >= 5'
      wrong: 'p.exp > 5'
- program: rpg-extreme/structs.cpp
  mistake: negative HP is printed
  verdict: WA
  names: [negative-hp-is-shown]
  patches:
    - right: 'max(p.hp, 0)'
      wrong: 'p.hp'
- program: rpg-extreme/structs.cpp
  mistake: no space before a colon
  verdict: WA
  names: [format-spacing]
  patches:
    - right: 'LV : %d'
      wrong: 'LV: %d'
- program: rpg-extreme/structs.cpp
  mistake: spikes take 2 with DX
  verdict: WA
  names: []
  patches:
    - right: '"DX") ? 1 : 5'
      wrong: '"DX") ? 2 : 5'
- program: rpg-extreme/script.py
  mistake: EXP is rounded
  verdict: WA
  names: [ex-rounds-to-nearest]
  patches:
    - right: 'reward * 6 // 5'
      wrong: 'round(reward * 1.2)'
- program: rpg-extreme/script.py
  mistake: turns count from 0
  verdict: WA
  names: []
  patches:
    - right: 'enumerate(lines[n + 1], 1)'
      wrong: 'enumerate(lines[n + 1])'
- program: rpg-extreme/script.py
  mistake: the revived hero stays put
  verdict: WA
  names: [re-revives-in-place]
  patches:
    - right: 'hp, pos = 15 + 5 * lv, start'
      wrong: 'hp = 15 + 5 * lv'
- program: battlefield/Solution.java
  mistake: a shell upwards stops one row early
  verdict: WA
  names: [shell-misses-first-row]
  patches:
    - right: 'i >= 0; i--'
      wrong: 'i > 0; i--'
- program: battlefield/Solution.java
  mistake: a shell downwards stops one row early
  verdict: WA
  names: []
  patches:
    - right: 'i = y + 1; i < H;'
      wrong: 'i = y + 1; i < H - 1;'
- program: battlefield/Solution.java
  mistake: a brick does not stop the shell
  verdict: WA
  names: [shell-pierces-bricks]
  patches:
    - right: "map[i][j] = '.'; return true;"
      wrong: "map[i][j] = '.';"
- program: battlefield/Solution.java
  mistake: water stops the shell
  verdict: WA
  names: [water-stops-shell]
  patches:
    - right: "return map[i][j] == '#';"
      wrong: "return map[i][j] != '.';"
- program: battlefield/Solution.java
  mistake: no turn when blocked, to the left only
  verdict: WA
  names: []
  patches:
    - right: "== '.') map[y][x--] = '.';\n            map[y][x] = '<';"
      wrong: "== '.') { map[y][x--] = '.'; map[y][x] = '<'; }"
- program: battlefield/Solution.java
  mistake: the height bounds a move to the right
  verdict: WA
  names: []
  patches:
    - right: 'x + 1 < W'
      wrong: 'x + 1 < H'
- program: battlefield/Solution.java
  mistake: a line break after the number
  verdict: WA
  names: [format-spacing]
  patches:
    - right: 'System.out.print("#"'
      wrong: 'System.out.println("#"'
- program: battlefield/Solution.java
  mistake: no check on the top edge
  verdict: RE
  names: []
  patches:
    - right: 'y > 0 && '
      wrong: ''
- program: battlefield/Recursive.java
  mistake: the heading changes only on a move
  verdict: WA
  names: [no-turn-when-blocked]
  patches:
    - right: "heading = Heading.valueOf(key);\n      if (peek(r + heading.dr, c + heading.dc) == '.') { r += heading.dr; c += heading.dc; }"
      wrong: "Heading h = Heading.valueOf(key);\n      if (peek(r + h.dr, c + h.dc) == '.') { heading = h; r += h.dr; c += h.dc; }"
- program: battlefield/padded.c
  mistake: the tank swims
  verdict: WA
  names: [tank-enters-water]
  patches:
    - right: "g[y + dy[d]][x + dx[d]] == '.'"
      wrong: 'strchr(".-", g[y + dy[d]][x + dx[d]])'
- program: battlefield/padded.c
  mistake: the border is set once
  verdict: WA
  names: []
  patches:
    - right: "memset(g, '#'"
      wrong: "if (t == 1) memset(g, '#'"
- program: battlefield/padded.c
  mistake: the shell hovers over water
  verdict: TLE
  names: []
  patches:
    - right: 'i += dy[d], j += dx[d];'
      wrong: "if (((volatile char *) g[i])[j] == '.') i += dy[d], j += dx[d];"
- program: battlefield/script.py
  mistake: games count from 0
  verdict: WA
  names: [games-count-from-zero]
  patches:
    - right: 'range(1, int(input()) + 1)'
      wrong: 'range(int(input()))'
- program: battlefield/script.py
  mistake: a negative index wraps round
  verdict: WA
  names: []
  patches:
    - right: 'if not (0 <= i < h and 0 <= j < w):'
      wrong: 'if not (i < h and j < w):'
