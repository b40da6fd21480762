// Parts of the JSON Schemas in which kinds describe their replies.
export const TEXT = { type: "string" };
export const NUMBER = { type: "number" };
export const PASSAGES = {
  type: "array",
  items: { properties: { id: TEXT, content: TEXT, score: NUMBER, source: TEXT } },
};
