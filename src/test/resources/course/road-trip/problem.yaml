problem_format_version: 2025-09
type: pass-fail
name: Road Trip
uuid: 3b0a2618-fce2-5aa3-87bc-a862d305ecfc
limits:
  time_limit: 1
  memory: 256
