workflow: tick
triggers:
  - { cron: "*/5 * * * * *", input: { time: "{{ payload.time }}" } }
steps:
  - { id: after, target: effect, payload: { key: "tick/{{ input.time }}" } }
