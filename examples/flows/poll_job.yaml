workflow: poll_job
description: Starts a job, then goes round a loop that waits and asks again until the job is done.

input:
  type: object
  properties:
    polls:
      title: Polls until done
      description: Above 9, the loop runs out of rounds and gives up.
      type: integer
      minimum: 1
      default: 4

limits:
  max_rounds: 8

steps:
  - id: submit
    payload: { job: export-42 }
    next: pause

  - id: pause
    target: wait
    with: { for: 600ms }
    next: check

  # For a real job, make this an http step that asks for its status.
  - id: check
    target: code
    with:
      source: |
        // Ask how far it is
        const percent = Math.min(100, Math.floor((100 * pass) / input.polls));
        return { job: payload.job, percent };
    branch:
      - when: { field: payload.percent, equal: 100 }
        next: report
      - else: pause
    on_error: give_up

  - id: report
    payload:
      job: "{{ payload.job }}"
      progress: "{{ history.check | map: 'percent' }}"

  - id: give_up
    payload:
      job: "{{ steps.submit.job }}"
      gave_up: "{{ payload.error.message }}"

layout:
  submit: [0, 0]
  pause: [280, 0]
  check: [528, 0]
  report: [864, 0]
  give_up: [864, 144]
