offline: true

mocks:
  - { step: draft, reply: "Draft {{ pass }}" }
  - { step: critique, reply: { advice: None., score: 9 } }
  - { step: approve, approve: true }

# A case's own mocks come before the file's, and the first that fits a call answers it.
cases:
  - name: redrafts with the critic's advice
    input: { brief: Announce the oak lamp. }
    mocks:
      - { step: critique, pass: 1, reply: { advice: Name the wood., score: 4 } }
    expect:
      - { field: calls.draft.last.with.prompt, contains: "Improve it as follows: Name the wood." }
      - { field: output, equal: { text: Draft 2, drafts: 2 } }

  - name: redrafts with a person's refusal
    input: { brief: Announce the oak lamp. }
    mocks:
      - { step: approve, pass: 1, approve: false, comment: Give the price. }
    expect:
      - { field: path, equal: [draft, critique, approve, draft, critique, approve, publish] }
      - { field: calls.draft.last.with.prompt, contains: Give the price. }
