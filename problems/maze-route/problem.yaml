problem_format_version: 2025-09
type: pass-fail
name:
  en: Maze Route
  ko: 미로 최단 경로
uuid: aef4c946-24a8-5ff9-9898-79ceb979f7ed
keywords: [graphs, bfs]
limits:
  time_limit: 1
  memory: 256
