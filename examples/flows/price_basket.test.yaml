cases:
  - name: adds up the lines, with tax
    input:
      lines: [{ item: lamp, count: 2 }, { item: chair }]
    expect:
      - { field: output, equal: { quote: 392.4 EUR } }

  - name: leaves out a line that the shop does not sell
    input:
      lines: [{ item: lamp }, { item: piano }]
    expect:
      - { field: output, equal: { quote: 58.8 EUR, left_out: [piano] } }

  - name: goes on when the look-up fails for one line
    input:
      lines: [{ item: lamp }, { item: chair }]
    drills:
      - { step: look_up, in: { step: price_lines, item: 1 }, fail: The price list is locked. }
    expect:
      - { field: output.left_out, equal: [chair] }
