workflow: recall
steps:
  - id: read
    target: counter
