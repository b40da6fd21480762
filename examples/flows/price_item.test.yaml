cases:
  # One case for each row. The columns item and count are the input.
  - name: "{{ row.count }} × {{ row.item }}"
    rows: ../rows/prices.csv
    vars: { tax_rate: 0.2 }
    expect:
      - { field: output.price, equal: "{{ row.price }}" }

  - name: refuses what the shop does not sell
    input: { item: piano }
    expect:
      - { field: error.message, equal: The shop does not sell piano. }
