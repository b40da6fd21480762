workflow: chat
description: A chat that remembers each conversation. Needs a model.

# An input with `message` and `conversation` gives a flow the chat panel.
input:
  type: object
  required: [message, conversation]
  properties:
    message:
      title: Message
      type: string
    conversation:
      title: Conversation
      type: string
      description: Runs with the same name here share one memory.
  examples:
    - message: Suggest a name for a shop that sells lamps.
      conversation: first

stream: reply

steps:
  - id: reply
    target: llm
    with:
      system: You are a helpful assistant. Answer briefly.
      prompt: "{{ input.message }}"
      memory: { key: "chat {{ input.conversation }}", window: 20 }
      trim: true
    retry: 1

layout:
  reply: [0, 0]
