generator: {program: generators/Gen.java, max_size: 1000}
