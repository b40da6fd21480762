import type { Path } from "../json.ts";
import { agentSchema, flowSchema, stepSchema } from "../schema.ts";

const FLOW_KEYS = Object.keys(flowSchema.shape);
const STEP_KEYS = Object.keys(stepSchema.shape);
const AGENT_KEYS = Object.keys(agentSchema.shape);
const EDGE_KEYS = ["when", "next"];

function keyOrder(path: Path): string[] {
  if (path.length === 0) return FLOW_KEYS;
  if (path.length === 2 && path[0] === "agents") return AGENT_KEYS;
  if (path.length === 2 && path[0] === "steps") return STEP_KEYS;
  return path.length === 4 && (path[2] === "branch" || path[2] === "parallel") ? EDGE_KEYS : [];
}

/** Where a new key goes among the keys of the map at `path`: in the schema's order, or else last. */
export function placeOfKey(path: Path, keys: readonly string[], key: string): number {
  const order = keyOrder(path);
  const rank = order.indexOf(key);
  if (rank < 0) return keys.length;
  const earlier = keys.findLastIndex((other) => order.slice(0, rank).includes(other));
  const later = keys.findIndex((other) => order.includes(other, rank));
  if (later > earlier) return earlier < 0 ? later : earlier + 1;
  return earlier < 0 ? keys.length : earlier + 1;
}

export function sortKeys(path: Path, keys: string[]): string[] {
  const order = keyOrder(path);
  return [...order.filter((key) => keys.includes(key)), ...keys.filter((key) => !order.includes(key))];
}
