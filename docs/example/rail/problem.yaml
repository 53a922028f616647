problem_format_version: 2025-09
name: Robot on a Rail
uuid: 6f1d0c52-7b1e-4a53-9a0e-3c8d5b2e41a7
limits:
  time_limit: 1
  memory: 256
