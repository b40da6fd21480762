workflow: debate
description: Three agents argue for a few rounds, each hearing the others, and a judge decides. Needs a model.

input:
  type: object
  required: [motion]
  properties:
    motion:
      title: Motion
      type: string
    rounds:
      title: Rounds
      type: integer
      minimum: 1
      maximum: 5
      default: 2
  examples:
    - motion: Our shop should offer free returns for a whole year.
      rounds: 2

# Agents of this flow alone. With no prompt of their own, they are asked their payload.
agents:
  advocate:
    kind: llm
    with:
      system: You are the advocate in a debate. Argue for the motion, and answer the others, in two sentences.
  sceptic:
    kind: llm
    with:
      system: You are the sceptic in a debate. Argue against the motion, and answer the others, in two sentences.
  economist:
    kind: llm
    with:
      system: You are the economist in a debate. Weigh the costs and gains that the others miss, in two sentences.

steps:
  - id: open_round
    payload: |
      The motion: {{ input.motion }}
      {% for round in history.close_round %}
      Round {{ forloop.index }}
      {{ round }}{% endfor %}
    parallel: [argue_for, argue_against, count_cost]

  - id: argue_for
    target: advocate
    retry: 1
    next: close_round

  - id: argue_against
    target: sceptic
    retry: 1
    next: close_round

  - id: count_cost
    target: economist
    retry: 1
    next: close_round

  - id: close_round
    payload: |
      Advocate: {{ payload.argue_for.text }}
      Sceptic: {{ payload.argue_against.text }}
      Economist: {{ payload.count_cost.text }}
    branch:
      - when: { field: pass, lt: "{{ input.rounds }}" }
        next: open_round
      - else: judge

  - id: judge
    target: llm
    with:
      system: You judge a debate on its arguments alone. Give your reason in one sentence.
      prompt: |
        The motion: {{ input.motion }}
        {% for round in history.close_round %}
        {{ round }}{% endfor %}
      schema:
        type: object
        required: [reason, winner, carried]
        properties:
          reason: { type: string }
          winner: { enum: [advocate, sceptic, economist] }
          carried: { type: boolean }
    retry: 2

layout:
  open_round: [0, 144]
  argue_for: [256, 56]
  argue_against: [256, 144]
  count_cost: [256, 232]
  close_round: [512, 144]
  judge: [816, 144]
