problem_format_version: 2025-09
type: pass-fail
name: Brackets
uuid: 23e58139-b2a6-53dc-86c9-9fc472e0e3c9
limits:
  time_limit: 1
  memory: 256
