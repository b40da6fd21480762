workflow: writer_critic
description: A writer redrafts until a critic is content. A person's refusal feeds the next draft. Needs a model.

input:
  type: object
  required: [brief]
  properties:
    brief:
      title: Brief
      type: string
  examples:
    - brief: Two sentences that announce our new oak desk lamp.

limits:
  max_rounds: 8

steps:
  # From the second pass on, the payload is the critic's verdict, or the person's refusal as an error.
  - id: draft
    target: llm
    with:
      system: You are a copywriter. Answer with the text alone.
      prompt: |
        Write this: {{ input.brief }}
        {% if pass > 1 %}
        Your last draft: {{ history.draft.last.text }}

        Improve it as follows: {{ payload.error.message | default: payload.advice }}
        {% endif %}
    retry: 1
    next: critique

  - id: critique
    target: llm
    with:
      system: You are a strict editor. Give one piece of advice, and score the draft from 1 to 10.
      prompt: |
        The brief: {{ input.brief }}

        The draft: {{ payload.text }}
      schema:
        type: object
        required: [advice, score]
        properties:
          advice: { type: string }
          score: { type: integer, minimum: 1, maximum: 10 }
    retry: 2
    branch:
      # After three drafts, the person decides whatever the critic says.
      - when: { all: [{ field: payload.score, lt: 7 }, { field: pass, lt: 3 }] }
        next: draft
      - else: approve

  - id: approve
    target: human
    payload: { text: "{{ steps.draft.text }}" }
    with:
      prompt: May this be published? If not, say what to change.
    next: publish
    on_error: draft

  - id: publish
    payload:
      text: "{{ payload.text }}"
      drafts: "{{ history.draft.size }}"

layout:
  draft: [0, 96]
  critique: [256, 96]
  approve: [560, 96]
  publish: [816, 96]
