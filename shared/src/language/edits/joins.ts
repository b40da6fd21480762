import { isObject, type JsonObject } from "../json.ts";
import { listOf, successorsOf, targetOf } from "./edges.ts";
import { idOf, stepsOf } from "./flow-data.ts";

/** The reachable steps, each before its successors, with loop edges left out. */
function forwardGraph(steps: Map<string, JsonObject>, start: string): Map<string, string[]> {
  const finished = new Map<string, string[]>();
  const open = new Set<string>();
  const stack: { id: string; waiting: string[]; forward: string[] }[] = [];
  const enter = (id: string) => {
    open.add(id);
    stack.push({ id, waiting: successorsOf(steps.get(id) ?? {}), forward: [] });
  };
  enter(start);
  for (let top = stack.at(-1); top; top = stack.at(-1)) {
    const next = top.waiting.pop();
    if (next === undefined) {
      open.delete(top.id);
      finished.set(top.id, top.forward);
      stack.pop();
    } else if (!open.has(next)) {
      top.forward.push(next);
      if (!finished.has(next)) enter(next);
    }
  }
  return new Map([...finished].reverse());
}

/**
 * The steps that two arms of one `parallel` reach along paths that share no step. The compiler finds these too, but
 * only in a flow that has no errors.
 */
export function meetingSteps(flow: JsonObject): Set<string> {
  const steps = new Map(stepsOf(flow).flatMap((step) => (isObject(step) ? [[idOf(step) ?? "", step] as const] : [])));
  const graph = forwardGraph(steps, targetOf(flow.start) ?? idOf(stepsOf(flow)[0]) ?? "");
  const meetings = new Set<string>();
  for (const [fork, forward] of graph) {
    const arms = forward.filter((id) => listOf(steps.get(fork)?.parallel).some((arm) => targetOf(arm) === id));
    if (arms.length < 2) continue;
    // For each step, the first arm or meeting that all paths from the fork to it pass.
    const gates = new Map(arms.map((arm) => [arm, arm]));
    for (const [id, successors] of graph) {
      const gate = gates.get(id);
      if (gate === undefined) continue;
      for (const next of successors) {
        const meets = (gates.get(next) ?? gate) !== gate;
        if (meets) meetings.add(next);
        gates.set(next, meets ? next : gate);
      }
    }
  }
  return meetings;
}
