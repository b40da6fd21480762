workflow: search_handbook
description: Finds passages in Chinese or English, with no model. First run "signalbox ingest handbook handbook".

input:
  type: object
  required: [query]
  properties:
    query:
      title: Query
      type: string
      description: The handbook covers returns, delivery, warranty, vouchers, 会员, 发票 and 安装.
  examples:
    - query: How long is the warranty on lamps?
    - query: 积分多久过期？
    - query: RMA-12 表格

steps:
  - id: search
    target: retrieve
    with: { collections: [handbook], query: "{{ input.query }}", top_k: 3 }
    on_error: explain
    branch:
      - when: { field: payload.documents.size, gt: 0 }
        next: found
      - else: not_found

  - id: found
    payload: { query: "{{ payload.query }}", documents: "{{ payload.documents }}" }

  - id: not_found
    payload:
      answer: That is not in the documents. 文档中没有相关内容。

  # A search that failed is never passed off as one that found nothing.
  - id: explain
    target: fail
    with:
      message: 'The search failed. Did you run "signalbox ingest handbook handbook"? {{ payload.error.message }}'

layout:
  search: [0, 112]
  found: [360, 0]
  not_found: [360, 112]
  explain: [360, 224]
