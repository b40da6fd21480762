workflow: ship_parcel
description: Books an unreliable carrier with retries, falls back to a flat rate, and catches a refused label.

input:
  type: object
  properties:
    carrier_failures:
      title: Carrier failures
      description: How often the carrier fails before it answers. From 3 on, the fallback stands in.
      type: integer
      minimum: 0
      default: 2
    kilos:
      title: Weight in kilos
      description: No label is printed above 30.
      type: number
      default: 4
  examples:
    - { carrier_failures: 2, kilos: 4 }
    - { carrier_failures: 5, kilos: 4 }
    - { carrier_failures: 0, kilos: 45 }

# An agent that only this flow can call.
agents:
  carrier:
    kind: code
    description: A made-up carrier that fails as often as the input says.
    with:
      source: |
        if (attempt <= input.carrier_failures) throw new Error("The carrier is busy.");
        return { service: "express", price: 5 + input.kilos };

steps:
  - id: get_rate
    target: carrier
    retry: { times: 2, delay: 400ms }
    fallback:
      value: { service: flat rate, price: 12 }
    next: print_label

  - id: print_label
    target: code
    with:
      source: |
        // Refuse a heavy parcel
        if (input.kilos > 30) throw new Error(`${input.kilos} kg is too heavy for a parcel.`);
        return { ...payload, label: `PARCEL-${input.kilos}KG` };
    next: collect
    on_error: book_freight

  - id: collect
    target: wait
    with: { for: 600ms }

  - id: book_freight
    payload:
      service: freight
      reason: "{{ payload.error.message }}"

layout:
  get_rate: [0, 0]
  print_label: [256, 0]
  collect: [544, 0]
  book_freight: [544, 144]
