workflow: fan
output: "{{ steps.items | map: 'key' | join: ' ' }}"
steps:
  - { id: fork, parallel: [quick, slow] }
  - { id: quick, target: effect, payload: { key: "{{ input.job }}/quick" }, next: race }
  - { id: slow, target: wait, with: { for: 1h }, next: race }
  - { id: race, join: any, next: items }
  - { id: items, target: effect, for_each: [0, 1, 2, 3, 4, 5], payload: { key: "{{ input.job }}/{{ item }}" } }
