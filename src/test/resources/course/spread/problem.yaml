problem_format_version: 2025-09
type: pass-fail
name: Mean and Spread
uuid: 9420b007-d628-516b-af3b-c3fcbe2e96b4
limits:
  time_limit: 1
  memory: 256
