workflow: large
output: "{{ steps.longer.text.size }}"
steps:
  - { id: longer, payload: { text: "{{ input.text }}!" }, next: after }
  - { id: after, target: effect, payload: { key: "{{ input.job }}/after" } }
