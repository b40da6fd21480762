workflow: hook
triggers:
  - webhook: { secret: "{{ secrets.HOOK }}" }
output: "{{ input.body.job }}"
steps:
  - { id: after, target: effect, payload: { key: "{{ input.body.job }}/after" } }
