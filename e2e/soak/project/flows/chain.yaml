workflow: chain
output: "{{ input.job }}"
steps:
  - { id: first, target: effect, payload: { key: "{{ input.job }}/first" }, next: count }
  - { id: count, target: code, with: { source: "return input.job.length" }, next: remember }
  - { id: remember, target: state, with: { key: latest, set: "{{ input.job }}" }, next: second }
  - { id: second, target: effect, payload: { key: "{{ input.job }}/second" } }
