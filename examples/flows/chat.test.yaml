# Run these with "signalbox test", or in the designer's Tests tab. With mocks, they need no model.
offline: true

cases:
  - name: passes the message on, and gives the model's answer
    input: { message: Suggest a name for a lamp shop., conversation: first }
    mocks:
      - step: reply
        reply: Bright Ideas
        usage: { input_tokens: 30, output_tokens: 3 }
    expect:
      - { field: output, equal: { text: Bright Ideas } }
      - { field: calls.reply.first.with.prompt, equal: "{{ input.message }}" }
      - { field: calls.reply.first.with.memory.key, equal: chat first }

  - name: tries once more when the model fails
    input: { message: Hello, conversation: first }
    mocks:
      - { step: reply, reply: Hello again. }
    drills:
      - { step: reply, attempt: 1, fail: { status: 503 } }
    expect:
      - { field: output.text, equal: Hello again. }
      - { field: calls.reply.size, equal: 2 }
