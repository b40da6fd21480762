workflow: price_basket
description: Prices each line of a basket with a sub-flow, and goes on when one of them fails.

input:
  type: object
  required: [lines]
  properties:
    lines:
      type: array
      description: The shop sells lamp, chair, shelf, desk and rug.
  examples:
    - lines:
        - { item: lamp, count: 2 }
        - { item: chair, count: 1 }
        - { item: piano, count: 1 }
        - { item: shelf, count: 3 }
        - { item: rug, count: 1 }

steps:
  - id: price_lines
    target: flow
    with: { name: price_item }
    for_each:
      items: "{{ input.lines }}"
      concurrency: 2
      # A line that fails leaves its error in the list, and the others go on.
      on_item_error: collect
    next: add_up

  - id: add_up
    target: code
    with:
      source: |
        // Sum the priced lines
        const priced = payload.filter((line) => !line.error);
        const unknown = input.lines.filter((_, index) => payload[index].error).map((line) => line.item);
        const total = Math.round(priced.reduce((sum, line) => sum + line.price, 0) * 100) / 100;
        return { total, unknown };
    branch:
      - when: { field: payload.unknown.size, gt: 0 }
        next: part_quote
      - else: full_quote

  - id: part_quote
    payload:
      quote: "{{ payload.total }} {{ vars.currency }}"
      left_out: "{{ payload.unknown }}"

  - id: full_quote
    payload:
      quote: "{{ payload.total }} {{ vars.currency }}"

layout:
  price_lines: [0, 80]
  add_up: [256, 80]
  part_quote: [592, 0]
  full_quote: [592, 160]
