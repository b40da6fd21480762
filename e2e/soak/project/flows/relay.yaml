workflow: relay
output: "{{ steps.ask.key }}"
steps:
  - { id: direct, target: remote_desk, payload: { key: "{{ input.job }}/direct" }, retry: 10, next: ask }
  - { id: ask, target: publish, with: { topic: order.relayed, wait: true }, payload: { key: "{{ input.job }}/routed" } }
