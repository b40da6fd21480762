# A webhook's flow gets the request as { body, query, headers }.
cases:
  - name: quotes an item with tax
    input: { body: { item: lamp, count: 2 } }
    expect:
      - { field: output, equal: { available: true, price: 117.6 } }

  - name: declines what the shop does not sell
    input: { body: { item: piano } }
    expect:
      - { field: output, equal: { available: false } }

  - name: refuses a request that names no item
    input: { body: {} }
    expect:
      - { field: error.code, equal: invalid_input }
