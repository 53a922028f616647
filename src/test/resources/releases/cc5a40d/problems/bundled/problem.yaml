problem_format_version: 2025-09
name: {en: Doubling, ko: 두 배}
uuid: 0b1f6c1e-51a4-4d0c-9a57-3a1c5f0e7d21
limits: {time_limit: 2}
