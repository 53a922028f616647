problem_format_version: 2025-09
type: pass-fail
name: Task Order
uuid: ef026e96-2518-5c34-a167-d51ae924ee0f
limits:
  time_limit: 1
  memory: 256
