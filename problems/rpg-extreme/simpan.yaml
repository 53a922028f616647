difficulty: 5
engine: rpgextreme.RpgExtremeEngine
comparison: lines
# The seeds are chosen, so check that the names still fit after any change to the generator.
generated:
  - {name: 38-steered-1, seed: 29305, size: 20}
  - {name: 39-steered-2, seed: 3853, size: 40}
  - {name: 40-steered-3, seed: 8246, size: 45}
  - {name: 41-steered-4, seed: 11390, size: 45}
  - {name: 42-steered-5, seed: 18670, size: 45}
  - {name: 43-steered-6, seed: 21743, size: 50}
  - {name: 44-wide-every-key, seed: 17, size: 100}
  - {name: 45-most-boxes, seed: 752, size: 100}
  - {name: 46-most-monsters, seed: 385, size: 100}
  - {name: 47-highest-level, seed: 450, size: 100}
