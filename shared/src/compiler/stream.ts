import type { Problem } from "../language/diagnostics.ts";
import { t } from "../language/words.ts";
import { type Graph, unknownStep } from "./graph.ts";
import type { Structure } from "./structure.ts";

/** Callers get one answer, so the step that writes it must run at most once. */
export function streamProblems(id: string, { byId }: Graph, structure: Structure | undefined): Problem[] {
  const node = byId.get(id);
  const path = ["stream"];
  if (!node) return [unknownStep(id, byId.keys(), path)];
  if (node.step.for_each !== undefined) {
    const message = t`"${id}" has for_each, so it writes many answers. Stream a step after it.`;
    return [{ code: "invalid_value", message, path }];
  }
  if (!structure?.loops.some(({ members }) => members.has(node))) return [];
  const message = t`"${id}" is in a loop, so it writes an answer in each pass. Stream a step after the loop.`;
  return [{ code: "invalid_value", message, path }];
}
