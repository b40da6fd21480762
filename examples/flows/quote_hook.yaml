workflow: quote_hook
description: Answers a shop's webhook with a price. Generate its secret in the flow's form, then catch a request or publish.

triggers:
  - webhook:
      secret: "{{ secrets.QUOTE_WEBHOOK }}"
      wait: true

input:
  type: object
  required: [body]
  properties:
    body:
      type: object
      required: [item]
      properties:
        item: { type: string, examples: [lamp] }
        count: { type: integer, minimum: 1, default: 1 }

steps:
  - id: price
    target: flow
    with: { name: price_item }
    payload: "{{ input.body }}"
    next: quote
    on_error: decline

  - id: quote
    payload:
      available: true
      price: "{{ payload.price }}"

  - id: decline
    payload:
      available: false

layout:
  price: [0, 0]
  quote: [256, 0]
  decline: [256, 128]
