problem_format_version: 2025-09
type: pass-fail
name: Staircase
uuid: 4aeba997-3959-5cb3-b008-6c5b37e2fc56
limits:
  time_limit: 1
  memory: 256
