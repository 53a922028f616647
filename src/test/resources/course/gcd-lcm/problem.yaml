problem_format_version: 2025-09
type: pass-fail
name: GCD and LCM
uuid: d6753f0d-ca55-591d-a7f1-da404feb17ba
limits:
  time_limit: 1
  memory: 256
