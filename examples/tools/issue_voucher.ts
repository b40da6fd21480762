// A tool that waits in the Inbox for a person's approval before each call.
export default {
  description: "Issues a voucher for a customer whose order was late or broken, and gives its code.",
  approval: true,
  parameters: {
    type: "object",
    required: ["order", "amount"],
    properties: {
      order: { type: "string", description: "The order's id, such as A-1001." },
      amount: { type: "number", minimum: 1, maximum: 20 },
    },
  },

  // Call your own shop here. A call that is repeated after a crash has the same id, so pass it on as an idempotency key.
  run({ order, amount }: { order: string; amount: number }, { id }: { id: string }) {
    return { order, amount, code: `V-${id.slice(-8).toUpperCase()}` };
  },
};
