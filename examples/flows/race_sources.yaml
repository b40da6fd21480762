workflow: race_sources
description: Asks three sources at once, and after two seconds goes on with those that answered.

input:
  type: object
  properties:
    archive_takes:
      title: The archive answers after
      description: Below 2s, all three arrive in time.
      type: string
      default: 10s

steps:
  - id: ask
    parallel: [cache, exchange, archive]

  # Each source is a wait that hands on a made-up price.
  - id: cache
    target: wait
    with: { for: 300ms }
    payload: { price: 101.5 }
    next: gather

  - id: exchange
    target: wait
    with: { for: 900ms }
    payload: { price: 99.8 }
    next: gather

  - id: archive
    target: wait
    with: { for: "{{ input.archive_takes }}" }
    payload: { price: 97.2 }
    next: gather

  # The arms that are late are cancelled, and named in `missing`.
  - id: gather
    join: { timeout: 2s, partial: true }
    payload:
      prices: "{{ payload }}"
      missing: "{{ missing }}"
    next: pick_best

  - id: pick_best
    target: code
    with:
      source: |
        // Take the lowest price
        const [source, { price }] = Object.entries(payload.prices).sort((a, b) => a[1].price - b[1].price)[0];
        return { source, price, missing: payload.missing };

layout:
  ask: [0, 120]
  cache: [264, 0]
  exchange: [264, 120]
  archive: [264, 240]
  gather: [528, 120]
  pick_best: [776, 120]
