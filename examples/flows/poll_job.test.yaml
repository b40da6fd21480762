cases:
  # The pauses pass on a virtual clock, so they take no time.
  - name: asks until the job is done
    input: { polls: 4 }
    expect:
      - { field: output, equal: { job: export-42, progress: [25, 50, 75, 100] } }
      - { field: duration_ms, equal: 2400 }

  - name: gives up when the rounds run out
    input: { polls: 20 }
    expect:
      - { field: path.last, equal: give_up }
      - { field: calls.check.size, equal: 9 }
