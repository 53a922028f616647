problem_format_version: 2025-09
type: pass-fail
name:
  en: Battlefield
  ko: 배틀필드
uuid: 4ab27f21-4d01-4c51-b655-34a2ef719b23
source:
  name: After SWEA 1873
  url: https://swexpertacademy.com/main/code/problem/problemDetail.do?contestProbId=AV5LyE7KD2ADFAXc
keywords: [simulation]
limits:
  time_limit: 2
  memory: 256
