workflow: test_error_handling
description: Always fails.
steps:
  - id: refuse
    target: fail
    with: { message: This tool intentionally returns an error for testing }
