routes:
  - { id: prices, topic: price.ask, to: pricer }
