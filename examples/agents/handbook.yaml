kind: code
description: Gives the policy for a topic.
with:
  source: |
    const policies = {
      refund: `Orders are refunded in full within ${vars.refund_days} days of delivery.`,
      delivery: "Parcels arrive within five working days.",
    };
    return { policy: policies[payload.topic] ?? null };
