problem_format_version: 2025-09
type: pass-fail
name: Tree Diameter
uuid: 929f7fd2-4846-5f32-baee-87955ce3c1ca
limits:
  time_limit: 1
  memory: 256
