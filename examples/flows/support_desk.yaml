workflow: support_desk
description: Classifies a question, looks up its order and policy in parallel, and answers it.

input:
  type: object
  required: [question]
  properties:
    question:
      title: Question
      type: string
      description: Orders A-1001, A-1002 and A-1003 exist.
  examples:
    - question: The lamp from order A-1001 came broken. Can I have a refund?
    - question: Where is order A-1002?
    - question: I would like to return order A-1003.

steps:
  - id: classify
    target: classifier
    parallel: [find_order, find_policy]

  # "*" goes to whichever agent offers the action: here, agents/order_store.ts.
  - id: find_order
    target: "*"
    action: query_order
    next: decide

  - id: find_policy
    target: handbook
    next: decide

  # Both arms lead here, so this step waits for both and gets their outputs by id.
  - id: decide
    target: code
    with:
      source: |
        // Check the order
        const order = payload.find_order;
        const { topic } = steps.classify;
        const days = order?.days_since_delivery ?? Infinity;
        let need = "person";
        if (order && topic === "refund" && days <= vars.refund_days) need = "refund";
        if (order && topic === "delivery") need = "status";
        return { need, order, policy: payload.find_policy.policy };
    branch:
      - when: { field: payload.need, equal: refund }
        next: refund
      - when: { field: payload.need, equal: status }
        next: give_status
      - else: hand_on

  - id: refund
    payload:
      answer: "We will refund {{ payload.order.total }} {{ vars.currency }} for the {{ payload.order.item }}. {{ payload.policy }}"

  - id: give_status
    payload:
      answer: "Your {{ payload.order.item }} is {{ payload.order.status }}. {{ payload.policy }}"

  - id: hand_on
    payload:
      answer: We have passed your question to our support team.
      question: "{{ input.question }}"

layout:
  classify: [0, 128]
  find_order: [240, 48]
  find_policy: [240, 208]
  decide: [480, 128]
  refund: [816, 0]
  give_status: [816, 128]
  hand_on: [816, 256]
