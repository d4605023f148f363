title: "Largest sum of a run"
timeLimitMs: 2000
memoryLimitMb: 256
