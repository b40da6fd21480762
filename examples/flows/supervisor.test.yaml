offline: true

cases:
  # The mock stands in for the whole step, with all its turns and tool calls.
  - name: offers its tools to the model, and passes on the answer
    input: { request: Where is order A-1002? }
    mocks:
      - { step: supervise, reply: It is in transit. }
    expect:
      - { field: output, equal: { answer: It is in transit. } }
      - { field: calls.supervise.first.with.tools, contains: "flow:support_desk" }

  - name: stops at its budget
    input: { request: Where is order A-1002? }
    mocks:
      - step: supervise
        reply: A very long answer.
        usage: { input_tokens: 40000, output_tokens: 20000 }
    expect:
      - { field: error.code, equal: budget_exceeded }
