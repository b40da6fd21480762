// An agent in code. It needs no build step, and is loaded again when this file changes.
import { setTimeout as sleep } from "node:timers/promises";

const ORDERS = [
  { id: "A-1001", item: "desk lamp", total: 49, status: "delivered", days_since_delivery: 6 },
  { id: "A-1002", item: "office chair", total: 229, status: "in transit", days_since_delivery: null },
  { id: "A-1003", item: "bookshelf", total: 120, status: "delivered", days_since_delivery: 75 },
];

interface Context {
  signal: AbortSignal;
  log(text: string): void;
  span<Result>(name: string, work: () => Promise<Result>): Promise<Result>;
}

export default {
  description: "Looks up an order by its id.",
  actions: ["query_order"],
  consumes: ["order.query"],
  concurrency: 4,

  async handle(message: { payload: { order: string | null } }, context: Context) {
    const order = await context.span("read orders", async () => {
      // The pause stands for a query to your own database.
      await sleep(900, undefined, { signal: context.signal });
      return ORDERS.find(({ id }) => id === message.payload.order);
    });
    context.log(order ? `Found ${order.id}.` : "There is no such order.");
    return order ?? null;
  },
};
