# What comes before the question gives recovery much to replay: a fork, items, a sub-flow, a fallback, a join and a loop.
workflow: refund
output: { approved: "{{ steps.approve }}", prices: "{{ steps.prices }}", currency: "{{ vars.currency }}" }
steps:
  - id: receive
    parallel: [prices, stock]
  - id: prices
    for_each: "{{ input.items }}"
    target: flow
    with: { name: price }
    payload: { item: "{{ item }}" }
    next: gather
  - id: stock
    target: fail
    retry: { times: 1, delay: 1ms }
    fallback: { value: unknown }
    next: gather
  - id: gather
    next: draft
  - id: draft
    payload: { round: "{{ pass }}" }
    branch:
      - { when: { field: payload.round, lt: 2 }, next: draft }
      - else: approve
  - id: approve
    target: human
    with: { prompt: 退款吗？ }
