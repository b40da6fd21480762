workflow: lookup
triggers:
  - cron: 0 9 * * *
    timezone: Asia/Shanghai
    input: { body: { query: refund } }
  - webhook: { secret: "{{ secrets.HOOK }}", wait: true }
output: { edition: draft, found: "{{ steps.find.documents[0].content }}" }
steps:
  - id: find
    target: retrieve
    with: { collections: notes, query: "{{ input.body.query }}" }
