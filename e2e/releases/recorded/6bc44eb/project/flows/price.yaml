workflow: price
steps:
  - id: ask
    target: publish
    with: { topic: price.ask, wait: true }
