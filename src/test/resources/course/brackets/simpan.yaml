generator: {program: generators/gen.c, max_size: 100000}
mistakes:
  - id: counts-each-kind
    program: submissions/wrong_answer/two_counters.py
    hint:
      en: Each kind may balance by itself while two pairs cross.
      ko: 종류마다 짝이 맞더라도 두 쌍이 서로 엇갈릴 수 있습니다.
  - id: leaves-some-open
    program: submissions/wrong_answer/no_final_check.c
    hint:
      en: Brackets may still be open when the string ends.
      ko: 문자열이 끝났을 때 닫히지 않은 괄호가 남아 있을 수 있습니다.
