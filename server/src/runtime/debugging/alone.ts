import type { Plan } from "@signalbox/shared/compiler/plan";
import type { Supplies } from "@signalbox/shared/language/debug";
import type { Json } from "@signalbox/shared/language/json";
import { hasOutput } from "@signalbox/shared/trace/span";
import { Refusal } from "../../refusal.ts";
import type { PastRun } from "./past-run.ts";

export interface AloneRequest {
  step: string;
  /** Which of the step's starts in the earlier run to repeat. Its last when left out. */
  span?: string;
  /** Stands in for the incoming payload. */
  payload?: Json;
}

/** Where an earlier run had a step or, if that never came to it, where the steps that now lead to it leave it. */
export async function placeOf(plan: Plan, past: PastRun | undefined, request: AloneRequest) {
  const step = plan.steps.find(({ id }) => id === request.step);
  if (!step) throw new Refusal("not_found", `The flow has no step "${request.step}" that a path leads to.`);
  const records = past?.steps ?? [];
  const start = records.findLast(
    ({ span }) => span.name === step.id && span.span_id === (request.span ?? span.span_id),
  );
  // A step that ran alone has no earlier steps in its journal, so what it was given is passed on.
  const given = await past?.aloneStart();
  if (given?.step === step.id) return given;
  const earlier = (start ? records.slice(0, records.indexOf(start)) : records).filter(hasOutput);
  const history: Record<string, Json[]> = Object.assign(Object.create(null), structuredClone(given?.history));
  for (const { span, reply } of earlier) {
    history[span.name] ??= [];
    history[span.name]?.push((await past?.value(reply)) ?? null);
  }
  const leadsHere = plan.steps.filter(({ edges }) => edges.some(({ to, kind }) => to === step && kind !== "error"));
  const senders = start
    ? (past?.sendersOf(start) ?? [])
    : leadsHere.flatMap(({ id }) => earlier.findLast(({ span }) => span.name === id) ?? []);
  const outputs = await Promise.all(
    senders.map(async ({ span, reply }) => [span.name, (await past?.value(reply)) ?? null] as const),
  );

  async function incoming(): Promise<Json | undefined> {
    if (outputs.length > 0) return step?.isJoin ? Object.fromEntries(outputs) : outputs.at(-1)?.[1];
    if (step === plan.start) return past?.value(past.run.root.request);
    const sent = leadsHere.flatMap(({ id }) => (history[id] ? [[id, history[id].at(-1) ?? null] as const] : []));
    return step?.isJoin && sent.length > 0 ? Object.fromEntries(sent) : sent.at(-1)?.[1];
  }

  const { pass = [], missing } = start?.span ?? {};
  return { step: step.id, pass, missing, payload: await incoming(), history };
}

export async function planAlone(
  plan: Plan,
  past: PastRun | undefined,
  request: AloneRequest,
): Promise<{ input: Json; supplies: Supplies }> {
  const place = await placeOf(plan, past, request);
  const payload = request.payload === undefined ? place.payload : request.payload;
  if (payload === undefined)
    throw new Refusal(
      "bad_request",
      `No earlier run gives "${place.step}" a payload. Run the flow first, or give it one.`,
    );
  const input = past ? await past.value(past.run.root.request) : (payload ?? {});
  return { input, supplies: { alone: { ...place, payload } } };
}
