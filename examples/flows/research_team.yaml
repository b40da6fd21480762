workflow: research_team
description: Searches, then summarises and cross-checks in parallel. A person reviews a doubtful answer. Needs a model.

input:
  type: object
  required: [question]
  properties:
    question:
      title: Question
      type: string
      description: The library has notes on returns, delivery, warranty and vouchers.
  examples:
    - question: Within how many days can furniture be returned?
    - question: How long is the warranty on lamps?

limits:
  budget: { tokens: 20000 }

steps:
  - id: search
    target: tool
    with: { name: search_library }
    payload: { query: "{{ input.question }}" }
    parallel: [summarise, cross_check]

  - id: summarise
    target: llm
    with:
      system: Answer the question in one or two sentences, from the notes alone. Say so if they do not answer it.
      prompt: |
        {% for note in payload.notes %}{{ note.source }}: {{ note.text }}
        {% endfor %}
        Question: {{ input.question }}
    retry: 1
    next: weigh

  # With a schema, the output is the checked object. A retry shows the model what was wrong with its reply.
  - id: cross_check
    target: llm
    with:
      system: Check whether the notes answer the question, and whether they agree with one another.
      prompt: |
        {% for note in payload.notes %}{{ note.source }}: {{ note.text }}
        {% endfor %}
        Question: {{ input.question }}
      schema:
        type: object
        required: [finding, confidence]
        properties:
          finding: { type: string, description: One sentence on what is missing or at odds. }
          confidence:
            { type: integer, minimum: 0, maximum: 100, description: In percent. Below 50 if the notes disagree. }
    retry: 2
    next: weigh

  - id: weigh
    payload:
      answer: "{{ payload.summarise.text }}"
      confidence: "{{ payload.cross_check.confidence }}"
      sources: "{{ steps.search.notes | map: 'source' }}"
    branch:
      - when: { field: payload.confidence, lt: 70 }
        next: review
      - else: report

  - id: review
    target: human
    with:
      prompt: "Is this answer right? The cross-check found: {{ steps.cross_check.finding }}"

  - id: report

layout:
  search: [0, 128]
  summarise: [256, 48]
  cross_check: [256, 208]
  weigh: [512, 128]
  review: [848, 48]
  report: [848, 208]
