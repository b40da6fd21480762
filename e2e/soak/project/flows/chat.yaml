workflow: chat
output: "{{ steps.answer.text | split: ' ' | first }}"
steps:
  - id: answer
    target: llm
    with: { prompt: "{{ input.job }}", tools: [stamp], memory: { key: "{{ input.conversation }}", window: 6 } }
