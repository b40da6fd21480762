const commented = `# Support desk
workflow: support   # the name
description: >
  Answers a question
  from the handbook.

steps:
  # Fan out
  - id: receive
    parallel: [search, 007]   # both at once

  - id: search
    target: 'retrieve'
    with:
      # what to look for
      query: "{{ input.question }}"
      tags:
        - a  # first
        - b
    next: draft

  # Orders
  - id: 007
    retry: 2
    next: draft

  - id: draft
    join: { timeout: 3s, partial: true }
    payload: |
      Use {{ steps.search }}
      and {{ payload.007 }}.

      Be brief.
    branch:
      # unsure
      - when: { field: payload.confidence, lt: 0.7 }
        next: 审核  # a person
      - else: $end

  - id: 审核
    on_error: receive
    next:

# Where things are
layout:
  receive: [0, 120]  # left
  007: [200, 0]
  draft:
    - 400
    - 120
# The end
`;

const wide = `---
workflow: wide
steps:
-   id: a   # one
    with:
        text: 'it''s {{ steps.b }}'
        long: this plain text
            goes on
    parallel:
    -   b
    # maybe
    -   when:
            all:
            -   {field: steps.a.n, gt: 1}
        next: 2
-   id: b
    next: 2
-
    id: 2
    name: !!str 12
output: {b: "{{ steps.b }}"}
...
`;

const compact = `workflow: compact
steps:
  - { id: a, next: b }  # first
  - {id: b, branch: [{when: {field: steps.a, exists: true}, next: c}, {else: d}]}
  # a long one
  - {
      id: c,  # its id
      # its settings
      with: { list: [ 1, 2, 3, ], empty: , bare },
      next: d
    }
  - { id: d, payload: ["{{ history.c }}", x] }
layout: { a: [0, 0], b: [1, 1] }
`;

const anchored = `workflow: anchored
x-defaults: &defaults
  target: http
  retry: &retry { times: 2, delay: 1s }
steps:
  - &first
    id: a
    with: &settings
      url: &url "http://localhost/{{ steps.b }}"  # shared
      headers: { a: b }
    next: &second b
  - <<: *defaults
    id: *second
    with: *settings
    next: c
  - <<: [*first, *defaults]
    id: c
    next: d
  - id: d
    <<: &inline { timeout: 5s, name: 1.50 }
    retry: *retry
    with:
      <<: *settings
      body: *url
  - { id: e, <<: *inline, with: *settings }
`;

const json = `{
  "workflow": "json",
  "steps": [
    { "id": "a", "parallel": ["b", "c"] },
    {
      "id": "b",
      "with": { "n": 1 }
    },
    { "id": "c" }
  ]
}
`;

const fromWindows = (text: string) => `\uFEFF${text.trimEnd().replaceAll("\n", "\r\n")}`;

export const STYLED_FLOWS = {
  commented,
  wide,
  compact,
  anchored,
  json,
  "commented, from Windows": fromWindows(commented),
  "compact, from Windows": fromWindows(compact),
  "anchored, from Windows": fromWindows(anchored),
};
