engine: rail.RailEngine
comparison: lines
generated:
  - {name: 10-small, seed: 1, size: 10}
  - {name: 11-largest, seed: 2, size: 100}
