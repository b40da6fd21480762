// A tool. Models learn of it from its description and parameters, and its arguments are checked before it runs.
// These notes stand for your own search engine. Two of them disagree, to give a cross-check something to find.
const NOTES = [
  { source: "Handbook, returns", text: "Furniture can be returned within 30 days of delivery for a full refund." },
  { source: "Spring leaflet", text: "Furniture can be returned within 60 days of delivery, no questions asked." },
  { source: "Handbook, delivery", text: "Parcels arrive within five working days. Delivery is free above 100 EUR." },
  { source: "Carrier's report", text: "Last quarter, 94% of parcels arrived within five working days." },
  { source: "Handbook, warranty", text: "Chairs and desks have a warranty of five years, and lamps of two years." },
  { source: "Handbook, vouchers", text: "A customer whose order is late or broken may get a voucher of up to 20 EUR." },
];

// The first letters of a word are enough to match "returns" with "returned".
const stemsOf = (text: string) =>
  new Set(
    text
      .toLowerCase()
      .match(/\p{L}{4,}/gu)
      ?.map((word) => word.slice(0, 5)),
  );

export default {
  description: "Searches the shop's notes on returns, delivery, warranty and vouchers.",
  tags: ["research"],
  parameters: {
    type: "object",
    required: ["query"],
    properties: { query: { type: "string", description: "A question, or a few keywords." } },
  },

  run({ query }: { query: string }) {
    const wanted = [...stemsOf(query)];
    const notes = NOTES.map((note) => ({ note, hits: wanted.filter((stem) => stemsOf(note.text).has(stem)).length }))
      .filter(({ hits }) => hits > 0)
      .sort((left, right) => right.hits - left.hits)
      .slice(0, 3)
      .map(({ note }) => note);
    return { notes };
  },
};
