workflow: lookup
output: "{{ steps.search.documents.size }}"
steps:
  - {
      id: search,
      target: retrieve,
      with: { collections: [notes], query: "lamp {{ input.job }}", top_k: 3 },
      next: after,
    }
  - { id: after, target: effect, payload: { key: "{{ input.job }}/after" }, cache: 30s }
