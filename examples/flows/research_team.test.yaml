offline: true

mocks:
  - tool: search_library
    reply:
      notes:
        - { source: Handbook, text: Lamps have a warranty of two years. }
  - step: summarise
    reply: Two years.
    usage: { input_tokens: 120, output_tokens: 5 }

cases:
  - name: reports a confident answer without asking anybody
    input: { question: How long is the warranty on lamps? }
    mocks:
      - step: cross_check
        reply: { finding: The notes agree., confidence: 95 }
        usage: { input_tokens: 150, output_tokens: 20 }
    expect:
      - { field: output, equal: { answer: Two years., confidence: 95, sources: [Handbook] } }
      - { field: path, equal: [search, summarise, cross_check, weigh, report] }
      - { field: cost.tokens, lt: 500 }

  - name: has a person review a doubtful answer
    input: { question: How long is the warranty on lamps? }
    mocks:
      - step: cross_check
        reply: { finding: The notes disagree., confidence: 40 }
      - step: review
        approve: true
        payload: { answer: Three years. }
        after: 2h
    expect:
      - { field: calls.review.first.with.prompt, contains: The notes disagree. }
      - { field: output.answer, equal: Three years. }
