problem_format_version: 2025-09
type: pass-fail
name:
  en: Meeting Room
  ko: 회의실 예약
uuid: 1149439c-95f7-5fa5-859f-cdb8812c1e53
keywords: [greedy, sorting]
limits:
  time_limit: 1
  memory: 256
