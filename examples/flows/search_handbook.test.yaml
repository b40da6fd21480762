# The search is mocked, so these pass whether or not the handbook has been loaded.
cases:
  - name: gives the passages that it finds
    input: { query: 积分多久过期？ }
    mocks:
      - step: search
        reply:
          query: 积分多久过期？
          documents:
            - { id: points, source: shop.zh.md, content: 积分自获得之日起两年内有效。, score: 1 }
    expect:
      - { field: calls.search.first.with.query, equal: 积分多久过期？ }
      - { field: output.documents.first.id, equal: points }

  - name: says plainly when there is nothing
    input: { query: bicycles }
    mocks:
      - step: search
        reply: { query: bicycles, documents: [] }
    expect:
      - { field: output.answer, contains: not in the documents }

  - name: says how to load the handbook when the search fails
    input: { query: lamps }
    mocks:
      - { step: search, fail: There is no such collection. }
    expect:
      - { field: error.message, contains: signalbox ingest handbook handbook }
