workflow: test_tool_with_progress
description: Takes three steps, each of which is reported as progress.
steps:
  - { id: first, target: wait, with: { for: 50ms }, next: second }
  - { id: second, target: wait, with: { for: 50ms }, next: third }
  - { id: third, payload: Done }
