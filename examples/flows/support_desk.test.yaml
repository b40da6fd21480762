# The classifier and the handbook are really called. The order store is mocked, case by case.
cases:
  - name: refunds a recent order
    input: { question: The lamp from order A-1001 came broken. }
    mocks:
      - agent: order_store
        reply: { item: desk lamp, total: 49, days_since_delivery: 6 }
    expect:
      - { field: calls.find_order.first.payload.order, equal: A-1001 }
      - { field: path, equal: [classify, find_order, find_policy, decide, refund] }
      - { field: output.answer, contains: We will refund 49 EUR for the desk lamp. }

  - name: says where an order is
    input: { question: Where is order A-1002? }
    mocks:
      - agent: order_store
        reply: { item: office chair, status: in transit }
    expect:
      - { field: output.answer, matches: ^Your office chair is in transit\. }

  - name: hands a late return on to a person
    input: { question: I would like to return order A-1003. }
    mocks:
      - agent: order_store
        reply: { item: bookshelf, total: 120, days_since_delivery: 75 }
    expect:
      - { field: path.last, equal: hand_on }
