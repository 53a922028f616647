# Plausible mistakes, each a patch to submissions/accepted/RpgExtreme.java. The tests must fail every one.
- name: a blocked hero escapes the spikes
  right: 'char cell = map[row][column];'
  wrong: 'if (row != r || column != c) return; char cell = map[row][column];'
- name: the edge saves from spikes
  right: 'char cell = map[row][column];'
  wrong: 'if (!inside) return; char cell = map[row][column];'
- name: a wall saves from spikes
  right: 'char cell = map[row][column];'
  wrong: "if (inside && map[r][c] == '#') return; char cell = map[row][column];"
- name: a blocked key is no turn
  right: 'char cell = map[row][column];'
  wrong: 'if (!inside) turns--; char cell = map[row][column];'
- name: the last column is outside
  right: "c < width;\n    if"
  wrong: "c < Math.min(width, 99);\n    if"
- name: the last row is outside
  right: 'r < height && c'
  wrong: 'r < Math.min(height, 99) && c'
- name: the start keeps its mark
  right: "startColumn = column = c;\n          map[r][c] = '.';"
  wrong: 'startColumn = column = c;'
- name: spikes vanish
  right: 'hp -= worn.contains("DX")'
  wrong: "map[row][column] = '.'; hp -= worn.contains(\"DX\")"
- name: the hero survives spikes at 0 HP
  right: 'if (hp <= 0) die("SPIKE'
  wrong: 'if (hp < 0) die("SPIKE'
- name: the hero survives a blow at 0 HP
  right: 'if (hp <= 0) {'
  wrong: 'if (hp < 0) {'
- name: the hero survives the boss at 0 HP
  right: 'if (hp <= 0) {'
  wrong: 'if (hp < (boss ? 0 : 1)) {'
- name: a monster survives at 0 HP
  right: 'left <= 0'
  wrong: 'left < 0'
- name: the better weapon is kept
  right: 'weapon = Integer.parseInt(value)'
  wrong: 'weapon = Math.max(weapon, Integer.parseInt(value))'
- name: armour adds up
  right: 'armour = Integer'
  wrong: 'armour += Integer'
- name: a weapon of 10 is read as 1
  right: 'weapon = Integer.parseInt(value)'
  wrong: "weapon = value.charAt(0) - '0'"
- name: a fifth accessory is worn
  right: 'worn.size() < 4'
  wrong: 'worn.size() <= 4'
- name: the same accessory is worn twice
  right: ' && !worn.contains(value)'
  wrong: ''
- name: CU takes no slot
  right: '!worn.contains(value)'
  wrong: '!worn.contains(value) && !value.equals("CU")'
- name: the box of a lost accessory stays
  right: 'worn.add(value);'
  wrong: "worn.add(value); else map[row][column] = 'B';"
- name: the boss is known by name
  right: "cell == 'M');"
  wrong: 'monsters[row][column].name.equals("Boss"));'
- name: any monster called Boss ends the game
  right: 'if (boss) ending'
  wrong: 'if (boss || monster.name.equals("Boss")) ending'
- name: HU does not heal
  right: 'if (hunting) hp = maxHp;'
  wrong: ''
- name: HU heals only when the boss strikes
  right: 'if (hunting) hp = maxHp;'
  wrong: 'if (hunting && monster.hp > Math.max(1, attack + weapon - monster.defence)) hp = maxHp;'
- name: HU is used up
  right: 'if (hunting) hp = maxHp;'
  wrong: 'if (hunting) { hp = maxHp; worn.set(worn.indexOf("HU"), "used"); }'
- name: HU works against every monster
  right: 'boss && worn.contains("HU")'
  wrong: 'worn.contains("HU")'
- name: HU stops the second blow
  right: 'hunting && round == 0'
  wrong: 'hunting && round == 1'
- name: HU lets 1 damage through
  right: 'if (hunting && round == 0) continue;'
  wrong: 'if (hunting && round == 0) { hp--; continue; }'
- name: CO works on every blow
  right: '(round == 0 ? factor : 1)'
  wrong: 'factor'
- name: CO leaves out the weapon
  right: '(attack + weapon) * (round == 0 ? factor : 1)'
  wrong: 'weapon + attack * (round == 0 ? factor : 1)'
- name: CO doubles the damage
  right: 'Math.max(1, power - monster.defence)'
  wrong: 'Math.max(1, attack + weapon - monster.defence) * (round == 0 ? factor : 1)'
- name: DX triples without CO
  right: '!worn.contains("CO") ? 1 : worn.contains("DX") ? 3 : 2'
  wrong: 'worn.contains("DX") ? 3 : worn.contains("CO") ? 2 : 1'
- name: a monster's blow can be 0
  right: 'Math.max(1, monster.attack'
  wrong: 'Math.max(0, monster.attack'
- name: a monster keeps its wounds
  right: 'die(monster.name);'
  wrong: 'monster.hp = left; die(monster.name);'
- name: the boss keeps its wounds
  right: 'die(monster.name);'
  wrong: 'if (boss) monster.hp = left; die(monster.name);'
- name: only the boss recovers
  right: 'die(monster.name);'
  wrong: 'if (!boss) monster.hp = left; die(monster.name);'
- name: EX rounds to the nearest
  right: 'monster.exp * 6 / 5'
  wrong: '(int) Math.round(monster.exp * 1.2)'
- name: EX divides first
  right: 'monster.exp * 6 / 5'
  wrong: 'monster.exp / 5 * 6'
- name: EX skips the boss
  right: 'worn.contains("EX")'
  wrong: '!boss && worn.contains("EX")'
- name: HR passes the maximum
  right: 'Math.min(maxHp, hp + 3)'
  wrong: 'hp + 3'
- name: HR stops at 20
  right: 'Math.min(maxHp, hp + 3)'
  wrong: 'Math.max(hp, Math.min(20, hp + 3))'
- name: HR skips the boss
  right: 'worn.contains("HR")'
  wrong: '!boss && worn.contains("HR")'
- name: exactly enough EXP is too little
  right: 'exp >= 5 * level'
  wrong: 'exp > 5 * level'
- name: EXP carries over
  right: 'exp = 0;'
  wrong: 'exp -= 5 * level;'
- name: levels stop at 99
  right: 'exp >= 5 * level'
  wrong: 'level < 99 && exp >= 5 * level'
- name: a level heals to the old maximum
  right: "maxHp += 5;\n      hp = maxHp;"
  wrong: "hp = maxHp;\n      maxHp += 5;"
- name: RE is never used up
  right: 'worn.remove("RE")'
  wrong: 'worn.contains("RE")'
- name: RE keeps its slot
  right: 'row = startRow;'
  wrong: 'row = startRow; worn.add("used");'
- name: RE fails on spikes
  right: 'worn.remove("RE")'
  wrong: "map[row][column] != '^' && worn.remove(\"RE\")"
- name: RE gives 20 HP
  right: "hp = maxHp;\n      row"
  wrong: "hp = 20;\n      row"
- name: RE takes the gear
  right: 'row = startRow;'
  wrong: 'row = startRow; weapon = 0;'
- name: negative HP is shown after spikes
  right: 'hp = 0;'
  wrong: "if (map[row][column] != '^') hp = 0;"
- name: negative HP is shown after a fight
  right: 'hp = 0;'
  wrong: "if (map[row][column] == '^') hp = 0;"
- name: the name of the boss is not printed
  right: 'die(monster.name);'
  wrong: 'die(boss ? "Boss" : monster.name);'
- name: a name is cut to 9 letters
  right: 'monster.name = line[2];'
  wrong: 'monster.name = line[2].substring(0, Math.min(9, line[2].length()));'
- name: the dead hero is drawn
  right: 'if (!dead) map'
  wrong: 'map'
- name: spikes hide the living hero
  right: 'if (!dead) map'
  wrong: "if (map[row][column] == '.') map"
- name: leftover keys are turns
  right: '" + turns + "'
  wrong: '" + keys.length() + "'
- name: an ending on the last key is missed
  right: 'ending == null ? "Press'
  wrong: 'turns == keys.length() ? "Press'
- name: only 4,096 keys fit
  right: 'i < keys.length()'
  wrong: 'i < Math.min(4096, keys.length())'
- name: only 5,000 monsters fit
  right: 'Monster monster = new Monster();'
  wrong: 'Monster monster = (new Monster[5000])[i] = new Monster();'
- name: only 5,000 boxes fit
  right: '[Integer.parseInt(line[1]) - 1] = line;'
  wrong: '[Integer.parseInt(line[1]) - 1] = (new String[5000][])[i] = line;'
- name: only 99 columns fit
  right: 'new Monster[height][width]'
  wrong: 'new Monster[height][99]'
- name: only 99 rows fit
  right: 'new String[height][width][]'
  wrong: 'new String[99][width][]'
# Each upper bound of the statement, missed by one. It is not enough that an input holds the value.
- name: plays 4,999 keys at most
  right: 'i < keys.length()'
  wrong: 'i < Math.min(keys.length(), 4999)'
- name: never enters row 100
  right: 'r >= 0 && r < height'
  wrong: 'r >= 0 && r < Math.min(height, 99)'
- name: never enters column 100
  right: 'c >= 0 && c < width'
  wrong: 'c >= 0 && c < Math.min(width, 99)'
- name: never enters row 100 of the largest map
  right: 'r >= 0 && r < height'
  wrong: 'r >= 0 && r < height && (r < 99 || width < 100)'
- name: never enters column 100 of the largest map
  right: 'c >= 0 && c < width'
  wrong: 'c >= 0 && c < width && (c < 99 || height < 100)'
- name: a name has 9 letters at most
  right: 'monster.name = line[2];'
  wrong: 'monster.name = line[2].substring(0, Math.min(line[2].length(), 9));'
- name: a monster's attack is 19 at most
  right: 'Integer.parseInt(line[3])'
  wrong: 'Math.min(Integer.parseInt(line[3]), 19)'
- name: a monster's defence is 19 at most
  right: 'Integer.parseInt(line[4])'
  wrong: 'Math.min(Integer.parseInt(line[4]), 19)'
- name: a monster's HP is 19 at most
  right: 'Integer.parseInt(line[5])'
  wrong: 'Math.min(Integer.parseInt(line[5]), 19)'
- name: a monster's EXP is 19 at most
  right: 'Integer.parseInt(line[6])'
  wrong: 'Math.min(Integer.parseInt(line[6]), 19)'
- name: a weapon is 9 at most
  right: 'weapon = Integer.parseInt(value);'
  wrong: 'weapon = Math.min(Integer.parseInt(value), 9);'
- name: armour is 9 at most
  right: 'armour = Integer.parseInt(value);'
  wrong: 'armour = Math.min(Integer.parseInt(value), 9);'
