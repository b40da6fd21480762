workflow: test_simple_text
description: Answers with one text.
steps:
  - id: answer
    payload: This is a simple text response for testing.
