import type { Publication } from "../../../runtime/publishing/publications.ts";

export const modelOf = ({ flow, published_at }: Publication) => ({
  id: flow,
  object: "model",
  created: Math.floor(published_at / 1000),
  owned_by: "signalbox",
});
