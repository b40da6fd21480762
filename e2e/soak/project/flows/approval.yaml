workflow: approval
output: "{{ steps.ask.answer }}"
steps:
  - { id: before, target: effect, payload: { key: "{{ input.job }}/before" }, next: ask }
  - { id: ask, target: human, with: { prompt: "Go on with {{ input.job }}?" }, next: after }
  - { id: after, target: effect, payload: { key: "{{ input.job }}/after" } }
