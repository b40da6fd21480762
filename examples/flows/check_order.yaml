workflow: check_order
description: Insures a large order and publishes it on a topic. The route large_orders brings it its messages.

input:
  type: object
  required: [item, total]
  properties:
    item: { type: string, examples: [office chair] }
    total: { type: number, examples: [229] }

steps:
  - id: check_payment
    target: wait
    with: { for: 600ms }
    next: announce

  - id: announce
    target: publish
    with: { topic: order.accepted }
    payload:
      item: "{{ input.item }}"
      total: "{{ input.total }}"
      insured: true

layout:
  check_payment: [0, 0]
  announce: [256, 0]
