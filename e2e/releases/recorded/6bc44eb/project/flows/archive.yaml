workflow: archive
steps:
  - id: count
    target: counter
    with: { set: { seen: 41 } }
    next: measure
  - id: measure
    target: code
    with:
      source: "return { ...input, length: input.text.length }"
