workflow: answer_question
description: Answers from the handbook, and checks its citations. Needs a model, and "signalbox ingest handbook handbook".

input:
  type: object
  required: [question]
  properties:
    question:
      title: Question
      type: string
      description: The handbook covers returns, delivery, warranty, vouchers, 会员, 发票 and 安装.
  examples:
    - question: How long is the warranty on lamps?
    - question: 书桌可以上门安装吗？要多少钱？
    - question: Do you sell bicycles?

steps:
  - id: understand
    target: llm
    with:
      system: Turn the question into a few search keywords, once in English and once in Chinese. Keep its numbers and codes.
      prompt: "{{ input.question }}"
      schema:
        type: object
        required: [english, chinese]
        properties:
          english: { type: string, maxLength: 100 }
          chinese: { type: string, maxLength: 100 }
    retry: 1
    next: retrieve

  - id: retrieve
    target: retrieve
    with:
      collections: [handbook]
      query: ["{{ input.question }}", "{{ payload.english }}", "{{ payload.chinese }}"]
      top_k: 10
    timeout: 3s
    on_error: explain
    next: rerank

  # This uses the project's rerank model, or else its chat model. If both attempts fail, the fallback keeps the order
  # of retrieval, and the run is marked degraded.
  - id: rerank
    target: rerank
    with: { query: "{{ input.question }}", top_k: 4 }
    timeout: 10s
    retry: 1
    fallback:
      value:
        documents: "{{ payload.documents | slice: 0, 4 }}"
    branch:
      - when: { field: payload.documents.size, gt: 0 }
        next: generate
      - else: not_found

  - id: generate
    target: llm
    with:
      system: |
        Answer the question briefly, in its own language, from the numbered passages alone.
        End each sentence with the number of the passage that it rests on, like this: [1].
        If the passages do not answer the question, reply with only NOT_FOUND.
      prompt: |
        {% for passage in payload.documents %}[{{ forloop.index }}] {{ passage.heading | default: passage.source }}
        {{ passage.content }}

        {% endfor %}Question: {{ input.question }}
    retry: 1
    branch:
      - when: { field: payload.text, contains: NOT_FOUND }
        next: not_found
      - else: check

  # Under load this step is bypassed. Its output is then the bare answer, which has no score.
  - id: check
    target: check_citations
    with: { documents: "{{ steps.rerank.documents }}", model: default }
    optional: true
    branch:
      - when:
          all:
            - { field: payload.score, exists: true }
            - { field: payload.score, gte: 1 }
        next: reply
      - else: reply_with_doubt

  - id: reply

  # A chat client is given only the text, so that has a warning too.
  - id: reply_with_doubt
    payload:
      answer: "{{ steps.generate.text }}"
      verdict: "{{ payload.verdict | default: 'not_checked' }}"
      text: "{{ steps.generate.text }}\n\n(Not fully confirmed. 未经完全证实。)"
      warning: Not all of this answer has been confirmed by the documents. 此回答未经文档完全证实。
      claims: "{{ payload.claims | default: nil }}"
      documents: "{{ steps.rerank.documents }}"

  - id: not_found
    payload:
      answer: That is not in the documents. 文档中没有相关内容。

  # A search that failed is never passed off as one that found nothing.
  - id: explain
    target: fail
    with:
      message: 'The search failed. Did you run "signalbox ingest handbook handbook"? {{ payload.error.message }}'

layout:
  understand: [0, 0]
  retrieve: [240, 0]
  explain: [240, 176]
  rerank: [480, 0]
  not_found: [800, 176]
  generate: [480, 304]
  check: [480, 496]
  reply: [800, 432]
  reply_with_doubt: [800, 560]
