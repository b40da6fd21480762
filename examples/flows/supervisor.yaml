workflow: supervisor
description: A supervisor hands work to tools, flows and another agent, then answers. Needs a model that can call tools.

input:
  type: object
  required: [request]
  properties:
    request:
      title: Request
      type: string
  examples:
    - request: Where is order A-1002, and how long is the warranty on the chair? Answer in French.
    - request: The lamp from order A-1001 came broken. Please give me a voucher for 10 EUR.

limits:
  budget: { tokens: 50000 }

agents:
  translator:
    kind: llm
    description: Translates a text. Say into which language.
    with:
      system: Translate as you are asked, and answer with the translation alone.

steps:
  # Each model call and tool call is a span beneath this step, and none is repeated after a crash.
  - id: supervise
    target: llm
    with:
      system: You run a furniture shop's support desk. Get facts from your tools, never from memory. Answer briefly.
      prompt: "{{ input.request }}"
      tools: [search_library, issue_voucher, "flow:support_desk", "agent:translator"]
      max_turns: 6
    retry: 1
    next: answer

  - id: answer
    payload: { answer: "{{ payload.text }}" }

layout:
  supervise: [0, 0]
  answer: [288, 0]
