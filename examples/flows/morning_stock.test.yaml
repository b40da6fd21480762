cases:
  - name: names what is running low
    input: { day: "2030-01-31" }
    expect:
      - { field: output.note, equal: "2030-01-31: reorder chair, desk." }

  - name: says so when nothing is
    input: { day: "2030-01-31", below: 1 }
    expect:
      - { field: output.note, equal: "2030-01-31: nothing to reorder." }
