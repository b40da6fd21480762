export default {
  description: "Has the effect that its key names.",
  parameters: { type: "object", required: ["key"], properties: { key: { type: "string" } } },
  async run(args) {
    const response = await fetch(`${process.env.SOAK_WORLD}/effect`, { method: "POST", body: JSON.stringify(args) });
    return response.json();
  },
};
