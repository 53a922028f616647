problem_format_version: 2025-09
type: pass-fail
name:
  en: RPG Extreme
  ko: RPG 익스트림
uuid: a2fb46a8-9bc5-49a0-a1ef-1d0e435e1f8e
source:
  name: After BOJ 17081
  url: https://www.acmicpc.net/problem/17081
keywords: [simulation]
limits:
  time_limit: 5
  memory: 1024
