workflow: remind
steps:
  - id: sleep
    target: wait
    with: { for: 7d }
    next: wake
  - id: wake
    payload: "Remember {{ input.what }}"
