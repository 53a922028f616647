problem_format_version: 2025-09
type: pass-fail
name:
  en: Maximum Subarray
  ko: 최대 구간 합
uuid: 25b9efc2-badf-540b-9324-8a0bc097fb6f
keywords: [dynamic programming]
limits:
  time_limit: 1
  memory: 256
