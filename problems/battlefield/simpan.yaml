difficulty: 3
engine: battlefield.BattlefieldEngine
comparison: lines
generated:
  - {name: 09-some-games, seed: 1, size: 30}
  - {name: 10-more-games, seed: 3, size: 70}
  - {name: 11-hundred-games-1, seed: 1, size: 100}
  - {name: 12-hundred-games-2, seed: 2, size: 100}
  - {name: 13-hundred-games-3, seed: 3, size: 100}
  - {name: 14-hundred-games-4, seed: 4, size: 100}
