generator: {program: generators/gen.py, max_size: 1000}
comparison: lines
