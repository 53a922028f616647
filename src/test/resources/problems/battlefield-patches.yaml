# Plausible mistakes, each a patch to submissions/accepted/Battlefield.java. The tests must fail every one.
- name: no turn when blocked
  right: 'facing = direction;'
  wrong: "if (inside(row + DOWN[direction], column + RIGHT[direction]) && map[row + DOWN[direction]][column + RIGHT[direction]] == '.') facing = direction;"
- name: no turn at the edge
  right: 'facing = direction;'
  wrong: 'if (inside(row + DOWN[direction], column + RIGHT[direction])) facing = direction;'
- name: turning takes the key
  right: 'facing = direction;'
  wrong: 'if (facing != direction) { facing = direction; return; }'
- name: drives into water
  right: "map[r][c] == '.') {"
  wrong: "(map[r][c] == '.' || map[r][c] == '-')) {"
- name: drives through bricks
  right: "map[r][c] == '.') {"
  wrong: "(map[r][c] == '.' || map[r][c] == '*')) {"
- name: the start is never ground
  right: "map[r][c] = '.';\n        }"
  wrong: '}'
- name: the first direction is the last game's
  right: 'facing = TANKS.indexOf(map[r][c]);'
  wrong: ''
- name: left and right are swapped at the start
  right: 'facing = TANKS.indexOf(map[r][c]);'
  wrong: 'facing = "^v><".indexOf(map[r][c]);'
- name: water stops a shell
  right: "map[r][c] == '#')"
  wrong: "map[r][c] == '#' || map[r][c] == '-')"
- name: a shell passes steel
  right: "if (map[r][c] == '#') return;"
  wrong: ''
- name: a shell breaks steel
  right: "if (map[r][c] == '#') return;"
  wrong: "if (map[r][c] == '#') map[r][c] = '*';"
- name: a shell pierces bricks
  right: "map[r][c] = '.';\n        return;"
  wrong: "map[r][c] = '.';"
- name: a shell dries water
  right: 'r += DOWN[facing];'
  wrong: "map[r][c] = '.'; r += DOWN[facing];"
- name: a shell flies one cell
  right: 'while (inside(r, c))'
  wrong: 'if (inside(r, c))'
- name: a shell flies 18 cells
  right: 'while (inside(r, c))'
  wrong: 'for (int i = 0; i < 18 && inside(r, c); i++)'
- name: a shell flies as far as the map is high
  right: 'while (inside(r, c))'
  wrong: 'for (int i = 0; i < height && inside(r, c); i++)'
- name: a shell misses the top row
  right: 'while (inside(r, c))'
  wrong: 'while (inside(r, c) && (r > 0 || facing != 0))'
- name: a shell misses the last column
  right: 'while (inside(r, c))'
  wrong: 'while (inside(r, c) && (c < width - 1 || facing != 3))'
- name: the first column is outside
  right: 'c >= 0 &&'
  wrong: 'c > 0 &&'
- name: the map is taken as square
  right: "c < width;\n  }"
  wrong: "c < Math.min(height, width);\n  }"
- name: the last key is dropped
  right: 'i < count;'
  wrong: 'i < count - 1;'
- name: only 99 keys fit
  right: 'i < count;'
  wrong: 'i < Math.min(count, 99);'
- name: N is read as one digit
  right: 'int count = Integer.parseInt(in.readLine());'
  wrong: "int count = in.readLine().charAt(0) - '0';"
- name: only 19 rows fit
  right: 'new char[height][]'
  wrong: 'new char[19][]'
- name: the game number has two digits at most
  right: '.append(game)'
  wrong: '.append(game % 100)'
- name: a line break follows the number
  right: ".append(' ')"
  wrong: ".append('\\n')"
- name: a blank line parts the games
  right: 'readMap(in);'
  wrong: "if (game > 1) out.append('\\n'); readMap(in);"
- name: earlier games are printed again
  right: 'readMap(in);'
  wrong: 'System.out.print(out); readMap(in);'
- name: the tank is drawn with a capital V
  right: 'TANKS.charAt(facing)'
  wrong: '"^V<>".charAt(facing)'
# Each upper bound of the statement, missed by one. It is not enough that an input holds the value.
- name: plays 99 games at most
  right: 'game <= games'
  wrong: 'game <= Math.min(games, 99)'
- name: the hundredth key never drives
  right: 'else drive('
  wrong: 'else if (i < 99) drive('
- name: the hundredth key never shoots
  right: "== 'S') shoot();"
  wrong: "== 'S') { if (i < 99) shoot(); }"
- name: never drives into row 20
  right: 'if (inside(r, c) &&'
  wrong: 'if (r < 19 && inside(r, c) &&'
- name: never drives into column 20
  right: 'if (inside(r, c) &&'
  wrong: 'if (c < 19 && inside(r, c) &&'
- name: no shell reaches row 20
  right: 'while (inside(r, c))'
  wrong: 'while (r < 19 && inside(r, c))'
- name: no shell reaches column 20
  right: 'while (inside(r, c))'
  wrong: 'while (c < 19 && inside(r, c))'
