import type { Plan } from "@signalbox/shared/compiler/plan";
import type { Supplies } from "@signalbox/shared/language/debug";
import type { Json } from "@signalbox/shared/language/json";
import { Refusal } from "../../refusal.ts";
import type { PastRun } from "./past-run.ts";

export interface AloneRequest {
  step: string;
  /** Which of the step's starts in the earlier run to repeat. Its last when left out. */
  span?: string;
  /** Stands in for the incoming payload. */
  payload?: Json;
}

/** Sets a step where an earlier run had it, or, if that never came to it, after the steps that now lead to it. */
export async function planAlone(
  plan: Plan,
  past: PastRun | undefined,
  request: AloneRequest,
): Promise<{ input: Json; supplies: Supplies }> {
  const step = plan.steps.find(({ id }) => id === request.step);
  if (!step) throw new Refusal("not_found", `The flow has no step "${request.step}" that a path leads to.`);
  const records = past?.steps ?? [];
  const start = records.findLast(
    ({ span }) => span.name === step.id && span.span_id === (request.span ?? span.span_id),
  );
  const earlier = (start ? records.slice(0, records.indexOf(start)) : records).filter(
    ({ span }) => span.status === "succeeded" || span.status === "bypassed",
  );
  const history: Record<string, Json[]> = Object.create(null);
  for (const { span, reply } of earlier) {
    history[span.name] ??= [];
    history[span.name]?.push((await past?.value(reply)) ?? null);
  }
  const leadsHere = plan.steps.filter(({ edges }) => edges.some(({ to, kind }) => to === step && kind !== "error"));
  const senders = start
    ? (past?.sendersOf(start) ?? [])
    : leadsHere.flatMap(({ id }) => earlier.findLast(({ span }) => span.name === id) ?? []);
  const input = past ? await past.value(past.run.root.request) : (request.payload ?? {});

  async function incoming(): Promise<Json> {
    if (request.payload !== undefined) return request.payload;
    if (past && senders.length === 0 && step === plan.start) return input;
    if (!past || senders.length === 0)
      throw new Refusal(
        "bad_request",
        `No earlier run gives "${request.step}" a payload. Run the flow first, or give it one.`,
      );
    const outputs = await Promise.all(
      senders.map(async ({ span, reply }) => [span.name, await past.value(reply)] as const),
    );
    return step?.isJoin ? Object.fromEntries(outputs) : (outputs.at(-1)?.[1] ?? null);
  }

  const { pass = [], missing } = start?.span ?? {};
  const payload = await incoming();
  return { input, supplies: { alone: { step: step.id, pass, missing, payload, history } } };
}
