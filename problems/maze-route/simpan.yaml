difficulty: 3
