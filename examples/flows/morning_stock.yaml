workflow: morning_stock
description: Lists what is running low, each weekday morning. The schedule fires once the flow is published.

triggers:
  - cron: 30 7 * * MON-FRI
    timezone: Europe/Berlin
    input: { day: "{{ payload.date }}" }

input:
  type: object
  required: [day]
  properties:
    day: { type: string, examples: ["2030-01-31"] }
    below: { type: integer, default: 5 }

steps:
  - id: count_stock
    target: code
    with:
      source: |
        // Find what is running low
        const stock = { lamp: 12, chair: 3, shelf: 8, desk: 1, rug: 20 };
        return { low: Object.keys(stock).filter((item) => stock[item] < input.below) };
    branch:
      - when: { field: payload.low.size, gt: 0 }
        next: reorder
      - else: all_well

  - id: reorder
    payload:
      note: "{{ input.day }}: reorder {{ payload.low | join: ', ' }}."

  - id: all_well
    payload:
      note: "{{ input.day }}: nothing to reorder."

layout:
  count_stock: [0, 80]
  reorder: [336, 0]
  all_well: [336, 160]
