// A reply that has a topic is routed on like any message, so a relay needs no flow.
interface Context {
  reply(reply: { topic: string; payload: unknown }): unknown;
}

export default {
  description: "Accepts an order, and announces it on order.accepted.",
  consumes: ["order.placed"],

  handle(message: { payload: { item: string; total: number } }, context: Context) {
    return context.reply({ topic: "order.accepted", payload: { ...message.payload, insured: false } });
  },
};
