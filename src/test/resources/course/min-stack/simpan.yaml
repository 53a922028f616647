input_format: input.format
