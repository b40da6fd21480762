cases:
  # A test keeps what the flow publishes in `sent`. No route gets it.
  - name: announces the order as insured
    input: { item: office chair, total: 229 }
    expect:
      - field: sent
        equal:
          - topic: order.accepted
            payload: { item: office chair, total: 229, insured: true }

  - name: refuses an order with no total
    input: { item: office chair }
    expect:
      - { field: error.code, equal: invalid_input }
      - { field: sent, equal: [] }
