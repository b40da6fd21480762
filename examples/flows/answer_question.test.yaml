mocks:
  - step: understand
    reply: { english: lamp warranty, chinese: 灯具 保修 }
  - step: retrieve
    reply:
      documents:
        - &vouchers { id: vouchers, source: shop.md, content: A voucher is valid for 12 months. }
        - &warranty { id: warranty, source: shop.md, content: Lamps have a warranty of two years. }
  - step: rerank
    reply: { documents: [*warranty, *vouchers] }
  - step: generate
    reply: The warranty is two years [1].

cases:
  - name: replies with an answer that the check supports
    input: &question { question: How long is the warranty on lamps? }
    mocks:
      - step: check
        reply: { answer: "The warranty is two years [1].", verdict: supported, score: 1 }
    expect:
      - { field: path, equal: [understand, retrieve, rerank, generate, check, reply] }
      - { field: calls.generate.first.with.prompt, contains: "[1] shop.md\nLamps have" }

  # The check is real here. A rule finds the fault, so no model is asked.
  - name: warns of a number that its passage does not have
    input: *question
    mocks:
      - { step: generate, reply: "The warranty is five years [1]." }
    expect:
      - { field: output.verdict, equal: unsupported }
      - { field: output.claims.first.reason, contains: The number five }
      - { field: output.warning, exists: true }
      - { field: output.text, contains: Not fully confirmed }

  - name: says plainly when nothing is found, without asking for an answer
    input: { question: Do you sell bicycles? }
    mocks:
      - { step: retrieve, reply: { documents: [] } }
      - { step: rerank, reply: { documents: [] } }
    expect:
      - { field: output.answer, contains: not in the documents }
      - { field: steps.generate, exists: false }

  - name: says the same when the passages do not answer the question
    input: { question: Do you sell bicycles? }
    mocks:
      - { step: generate, reply: NOT_FOUND }
    expect:
      - { field: output.answer, contains: not in the documents }

  - name: goes on in the order of retrieval when reranking hangs twice
    input: *question
    mocks:
      - { step: rerank, hang: true }
    expect:
      - { field: calls.rerank.size, equal: 2 }
      - { field: duration_ms, equal: 20200 }
      - { field: output.documents.first.id, equal: vouchers }
      - { field: marks, contains: degraded }

  - name: fails when retrieval takes more than three seconds
    input: *question
    mocks:
      - { step: retrieve, hang: true }
    expect:
      - { field: status, equal: failed }
      - { field: duration_ms, equal: 3000 }

  - name: skips the check under load, and does not call the answer supported
    input: *question
    degrade: 1
    expect:
      - { field: output.verdict, equal: not_checked }
      - { field: output.warning, exists: true }
