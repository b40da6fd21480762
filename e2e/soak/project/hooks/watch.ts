export default {
  before(message, context) {
    context.log(message.topic);
  },
};
