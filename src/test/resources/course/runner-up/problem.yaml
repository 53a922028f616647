problem_format_version: 2025-09
type: pass-fail
name: Runner-up
uuid: a8fbf439-ba5c-5dbf-8eee-5590f010785d
limits:
  time_limit: 1
  memory: 256
