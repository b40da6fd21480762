workflow: timer
output: "{{ input.job }}"
limits: { timeout: 2h }
steps:
  - { id: before, target: effect, payload: { key: "{{ input.job }}/before" }, next: sleep }
  - { id: sleep, target: wait, with: { for: "{{ input.seconds }}s" }, next: after }
  - { id: after, target: effect, payload: { key: "{{ input.job }}/after" } }
