workflow: retry
output: "{{ steps.broken }}"
steps:
  - { id: flaky, target: effect, payload: { key: "{{ input.job }}/flaky", failures: 2 }, retry: 3, next: broken }
  - { id: broken, target: fail, with: { message: "{{ input.job }}" }, retry: 1, fallback: { value: spare } }
