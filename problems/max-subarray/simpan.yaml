difficulty: 2
input_format: input.format
