cases:
  - name: goes on without the archive after two seconds
    expect:
      - { field: output, equal: { source: exchange, price: 99.8, missing: [archive] } }
      - { field: duration_ms, equal: 2000 }

  - name: takes the archive's price when it comes in time
    input: { archive_takes: 1s }
    expect:
      - { field: output, equal: { source: archive, price: 97.2, missing: [] } }

  - name: falls back on the cache when the exchange is late too
    drills:
      - { step: exchange, late: 5s }
    expect:
      - { field: output.source, equal: cache }
      - { field: marks, contains: partial }
