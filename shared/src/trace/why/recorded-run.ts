import { compileFlow } from "../../compiler/compile.ts";
import type { PlanEdge, PlanStep } from "../../compiler/plan.ts";
import type { Condition } from "../../language/condition-schema.ts";
import type { Carried } from "../../language/events.ts";
import type { Json } from "../../language/json.ts";
import type { Message } from "../../language/message.ts";
import type { Variables } from "../../language/variables.ts";
import { hasOutput, requestOf, type SpanRecord } from "../span.ts";
import type { TracedRun } from "../trace.ts";

/** A revision, compiled and indexed for explaining its runs. */
export function readRevision(text: string) {
  const { flow, plan } = compileFlow(text);
  if (!flow || !plan) return undefined;
  const incoming = new Map<string, PlanEdge[]>(plan.steps.map(({ id }) => [id, []]));
  for (const step of plan.steps) for (const edge of step.edges) incoming.get(edge.to.id)?.push(edge);
  const steps = new Map<string, PlanStep>(plan.steps.map((step) => [step.id, step]));
  return { plan, steps, incoming, written: new Map(flow.steps.map((step) => [step.id, step])) };
}

export type Revision = NonNullable<ReturnType<typeof readRevision>>;

/** Getters, so that only the payloads that a condition looks at are ever read. */
function lazily<Value>(getters: [string, () => Value][], target = {}): Record<string, Value> {
  for (const [key, get] of getters) Object.defineProperty(target, key, { get, enumerable: true });
  return target;
}

/** A run with the revision that it ran, from which the values that the engine saw can be had again. */
export class RecordedRun {
  constructor(
    readonly run: TracedRun,
    readonly revision: Revision,
    /** Gives a payload's value, a large one's too. */
    readonly read: (carried: Carried | undefined) => Json,
  ) {}

  /** A step's spans that had ended by an event. */
  endedBy(step: string, seq: number): SpanRecord[] {
    return (this.run.stepSpans.get(step) ?? []).filter(({ closed = Infinity }) => closed <= seq);
  }

  outputsBy(step: string, seq: number): SpanRecord[] {
    return this.endedBy(step, seq).filter(hasOutput);
  }

  /** The condition on one of a step's edges, as it is written. */
  when({ from, kind, port }: PlanEdge): Condition | undefined {
    const { branch, parallel } = this.revision.written.get(from.id) ?? {};
    const entry = (kind === "branch" ? branch : kind === "parallel" ? parallel : undefined)?.[Number(port)];
    return typeof entry === "object" ? entry.when : undefined;
  }

  /** What came in along a step's edges, before its `payload` built anything from that. */
  incoming({ span, causes = [], request }: SpanRecord): Json {
    const [sender] = causes;
    if (!sender) return span.name === this.revision.plan.start.id ? this.input() : this.read(request);
    if (!this.revision.steps.get(span.name)?.isJoin) return this.read(sender.reply);
    return Object.fromEntries(causes.map((cause) => [cause.span.name, this.read(cause.reply)]));
  }

  /** What a step's `condition` saw at its start, or its edges at its end. */
  variables(record: SpanRecord, moment: "start" | "end"): Variables {
    const { span } = record;
    const seq = moment === "start" ? record.opened : (record.closed ?? Infinity);
    const outputs = (id: string) => this.outputsBy(id, seq);
    const { stepIds } = this.revision.plan;
    const { payload: _, payload_ref: __, ...envelope } = requestOf(record) ?? {};
    const known = {
      message: lazily([["payload", () => this.incoming(record)]], envelope) as Message,
      steps: lazily(
        stepIds.filter((id) => outputs(id).length > 0).map((id) => [id, () => this.read(outputs(id).at(-1)?.reply)]),
      ),
      history: lazily(stepIds.map((id) => [id, () => outputs(id).map(({ reply }) => this.read(reply))])),
      pass: span.pass?.at(-1) ?? 1,
      attempt: moment === "end" ? (span.attempts.at(-1)?.attempt ?? 1) : 1,
      missing: span.missing ?? [],
      vars: this.run.tally.started.vars,
    };
    const payload = () => (moment === "start" ? this.incoming(record) : this.read(record.reply));
    return lazily(
      [
        ["payload", payload],
        ["input", () => this.input()],
      ],
      known,
    ) as Variables;
  }

  private input(): Json {
    const given = this.read(this.run.root.request);
    try {
      return this.revision.plan.checkInput?.(given) ?? given;
    } catch {
      return given;
    }
  }
}
