kind: code
description: Writes the packing slip for an accepted order.
consumes: [order.accepted]
with:
  source: |
    return { pack: payload.item, box: payload.insured ? "padded" : "plain" };
