problem_format_version: 2025-09
type: pass-fail
name: Islands
uuid: 81586ee9-c7ce-5cfa-913c-21629d8639aa
limits:
  time_limit: 1
  memory: 256
