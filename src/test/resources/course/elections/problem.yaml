problem_format_version: 2025-09
type: pass-fail
name: Elections
uuid: 5cfcf5ea-d4b7-506f-b85f-37e3f99d9e96
limits:
  time_limit: 1
  memory: 256
