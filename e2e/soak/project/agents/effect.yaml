kind: http
description: Has the effect that its payload's key names, after failing as often as it asks.
concurrency: 20
with: { url: "{{ vars.world }}/effect", method: POST, json: "{{ payload }}" }
