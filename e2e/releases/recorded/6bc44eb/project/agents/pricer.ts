export default {
  consumes: ["price.ask"],
  handle(message, context) {
    context.log("pricing", message.payload.item);
    return context.span("look up", () => message.payload.item.length * 10);
  },
};
