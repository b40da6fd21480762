workflow: price_item
description: Prices one line of a basket, with tax. It is the sub-flow that price_basket calls.

input:
  type: object
  required: [item]
  properties:
    item: { type: string, examples: [lamp] }
    count: { type: integer, minimum: 1, default: 1 }

steps:
  - id: ask_stock
    target: wait
    with: { for: 500ms }
    next: look_up

  - id: look_up
    target: code
    with:
      source: |
        // Find the unit price
        const prices = { lamp: 49, chair: 229, shelf: 120, desk: 340, rug: 85 };
        return { unit: prices[input.item] ?? null };
    branch:
      - when: { field: payload.unit, exists: true }
        next: add_tax
      - else: refuse

  - id: add_tax
    payload:
      item: "{{ input.item }}"
      price: "{{ vars.tax_rate | plus: 1 | times: payload.unit | times: input.count | round: 2 }}"

  - id: refuse
    target: fail
    with:
      message: "The shop does not sell {{ input.item }}."

layout:
  ask_stock: [0, 80]
  look_up: [256, 80]
  add_tax: [592, 0]
  refuse: [592, 160]
