problem_format_version: 2025-09
type: pass-fail
name: Stack with a Minimum
uuid: 49e86d8c-5e37-5b5e-80af-9631dbf9bc0d
limits:
  time_limit: 1
  memory: 256
