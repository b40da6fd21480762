kind: code
description: Words the confirmation of an accepted order. It sends no mail.
consumes: [order.accepted]
with:
  source: |
    return { text: `Thank you. Your ${payload.item} is on its way, for ${payload.total} ${vars.currency}.` };
