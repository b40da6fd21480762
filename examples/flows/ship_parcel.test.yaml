cases:
  - name: gets a rate at the third attempt
    input: { carrier_failures: 2, kilos: 4 }
    expect:
      - { field: output, equal: { service: express, price: 9, label: PARCEL-4KG } }
      - { field: calls.get_rate.size, equal: 3 }

  # A drill makes an agent misbehave, to show that the fallback works.
  - name: takes the flat rate when the carrier hangs
    input: { carrier_failures: 0 }
    drills:
      - { agent: carrier, hang: true }
    expect:
      - { field: output.service, equal: flat rate }
      - { field: marks, contains: degraded }

  - name: prints one label when the carrier answers twice
    input: { carrier_failures: 0 }
    drills:
      - { agent: carrier, twice: true }
    expect:
      - { field: path, equal: [get_rate, print_label, collect] }

  - name: books freight for a heavy parcel
    input: { carrier_failures: 0, kilos: 45 }
    expect:
      - { field: output.service, equal: freight }
      - { field: output.reason, contains: 45 kg is too heavy }
