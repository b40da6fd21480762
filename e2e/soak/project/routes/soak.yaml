routes:
  - { id: remote, topic: "order.*", to: remote_desk, retry: 10 }
  - { id: to_flow, topic: "job.*", to: "flow:chain" }
