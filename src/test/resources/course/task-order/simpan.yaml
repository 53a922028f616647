generator: {program: generators/gen.py, max_size: 50000}
