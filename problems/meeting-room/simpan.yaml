difficulty: 2
generator: {program: generators/gen.py, max_size: 5000}
mistakes:
  - id: earliest-start-first
    program: submissions/wrong_answer/earliest_start.py
    hint:
      en: The meeting that starts first may run so long that it keeps several others out.
      ko: 가장 먼저 시작하는 회의가 아주 길면, 그 회의 하나 때문에 다른 회의 여러 개를 놓칠 수 있습니다.
  - id: shortest-first
    program: submissions/wrong_answer/shortest_first.py
    hint:
      en: Even a short meeting can overlap two longer ones that would both fit without it.
      ko: 짧은 회의부터 고르면, 함께 열 수 있었던 두 회의 사이에 걸친 회의를 고르게 될 수 있습니다.
  - id: no-back-to-back
    program: submissions/wrong_answer/no_back_to_back.py
    hint:
      en: A meeting may start at the very time that another one ends.
      ko: 앞 회의가 끝나는 바로 그 시각에 다음 회의를 시작할 수 있습니다.
