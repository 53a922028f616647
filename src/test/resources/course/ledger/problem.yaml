problem_format_version: 2025-09
type: pass-fail
name: Ledger
uuid: 37f133c0-6793-583c-88b4-2ff2c477f57c
limits:
  time_limit: 1
  memory: 256
