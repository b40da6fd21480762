offline: true

# These mocks serve every case. A reply is a template.
mocks:
  - { agent: advocate, reply: "For, in round {{ pass }}." }
  - { agent: sceptic, reply: "Against, in round {{ pass }}." }
  - { agent: economist, reply: "It costs, in round {{ pass }}." }
  - step: judge
    reply: { reason: The costs were never answered., winner: economist, carried: false }

cases:
  - name: each round hears the one before, and the judge hears all
    input: { motion: Free returns for a year., rounds: 2 }
    expect:
      - { field: history.close_round.size, equal: 2 }
      - { field: calls.argue_for.last.payload, contains: "Sceptic: Against, in round 1." }
      - { field: calls.judge.first.with.prompt, contains: "Economist: It costs, in round 2." }
      - { field: output.winner, equal: economist }

  - name: fails when a speaker stays silent
    input: { motion: Free returns for a year., rounds: 1 }
    drills:
      - { agent: sceptic, hang: true }
    expect:
      - { field: error.code, equal: timeout }
      - { field: error.step, equal: argue_against }
