workflow: nested
steps:
  - id: both
    target: flow
    with: { name: chain }
    for_each: [a, b]
    payload: { job: "{{ input.job }}/{{ item }}" }
