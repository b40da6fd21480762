# The first route that matches a message takes it. Try them on the Routes page.
routes:
  - id: large_orders
    description: A large order goes through a flow, which then announces it as accepted.
    topic: order.placed
    when: { field: payload.total, gt: 200 }
    to: flow:check_order

  - id: other_orders
    topic: order.placed
    to: order_desk

  - id: questions
    topic: order.query
    to: order_store

# No route mentions order.accepted, so it goes to every agent that consumes it: warehouse and mailer.
topics:
  order.placed:
    description: A customer has ordered something.
    schema:
      type: object
      required: [item, total]
      properties:
        item: { type: string }
        total: { type: number, minimum: 0, description: Above 200 it is a large order. }
      examples:
        - { item: office chair, total: 229 }
        - { item: desk lamp, total: 49 }

  order.query:
    description: Somebody asks about an order.
    schema:
      type: object
      required: [order]
      properties:
        order: { type: string, examples: [A-1001] }
