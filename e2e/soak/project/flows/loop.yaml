workflow: loop
output: "{{ history.poll.size }}"
steps:
  - id: poll
    target: effect
    payload: { key: "{{ input.job }}/{{ pass }}" }
    branch:
      - { when: { field: pass, gte: 3 }, next: $end }
      - else: pause
  - { id: pause, target: wait, with: { for: 300ms }, next: poll }
