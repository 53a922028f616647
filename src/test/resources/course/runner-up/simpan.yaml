input_format: input.format
mistakes:
  - id: ties-count-twice
    program: submissions/wrong_answer/second_in_order.py
    hint:
      en: The largest number may occur more than once.
      ko: 가장 큰 수가 여러 번 나올 수도 있습니다.
  - id: starts-from-zero
    program: submissions/wrong_answer/from_zero.c
    hint:
      en: If the best values so far start at 0, no number below 1 can take their place.
      ko: 최댓값을 0에서 시작하면 0 이하인 수는 답이 되지 못합니다.
