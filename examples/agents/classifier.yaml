kind: code
description: Finds the topic of a question, and the order that it names, by keyword.
actions: [classify]
with:
  source: |
    const question = payload.question.toLowerCase();
    const keywords = {
      refund: ["refund", "money back", "return", "broken"],
      delivery: ["where", "deliver", "arrive", "track"],
    };
    const topic = Object.keys(keywords).find((name) => keywords[name].some((word) => question.includes(word)));
    const order = /[a-z]-\d{4}/.exec(question)?.[0].toUpperCase();
    console.log("topic:", topic ?? "none", "order:", order ?? "none");
    return { topic: topic ?? "other", order: order ?? null };
