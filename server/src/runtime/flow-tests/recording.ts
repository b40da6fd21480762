import { own } from "@signalbox/shared/compiler/agents";
import type { Plan } from "@signalbox/shared/compiler/plan";
import { costOf, pathOf } from "@signalbox/shared/flow-tests/observe";
import type { Case, Mock } from "@signalbox/shared/flow-tests/schema";
import type { Condition } from "@signalbox/shared/language/condition-schema";
import type { GivenFailure, Place } from "@signalbox/shared/language/drills";
import { formatDuration } from "@signalbox/shared/language/duration";
import type { Failure } from "@signalbox/shared/language/errors";
import type { AttemptFailed, Replied } from "@signalbox/shared/language/events";
import { isObject, type Json, jsonEqual } from "@signalbox/shared/language/json";
import { tidyUsd } from "@signalbox/shared/language/usage";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import type { TracedRun } from "@signalbox/shared/trace/trace";
import { DEFAULT_TIMEOUT_MS } from "../../gateway/attempt.ts";
import { REQUEST_SPAN } from "../../gateway/messaging.ts";
import { type Pins, restorePins } from "../../project/pins.ts";
import type { Secrets } from "../../project/secrets.ts";
import type { Store } from "../../store/store.ts";
import { blanker } from "../blanker.ts";
import { PastRun } from "../debugging/past-run.ts";

/** These do again what they did, so a saved case tests them rather than mocking them. */
const REPEATABLE = ["wait", "fail", "publish", "flow", "human"];
const READS_THE_TIME = /['"](now|today)\\?['"]|created_at/;

type Ending = AttemptFailed | Replied;

/** Data as a template value that gives just that data. */
function escaped(value: Json): Json {
  if (typeof value === "string") return value.replace(/\{+(?=[{%])/g, (braces) => `{{ "${braces}" }}`);
  if (Array.isArray(value)) return value.map(escaped);
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, escaped(inner)]));
}

function given({ code, message, status }: Failure, wasNotRetried: boolean): GivenFailure {
  if (code === "agent_error" && status === undefined && !wasNotRetried) return message;
  // A mock takes a status from 400 to 499 as final unless it is told otherwise.
  return { code, message, status, retry: wasNotRetried ? false : status === undefined ? undefined : true };
}

/** A past run, read as a case. */
export class Recording {
  static async read(store: Store, secrets: Secrets, runId: string): Promise<Recording> {
    const past = await PastRun.read(store, runId);
    const [first = past.run] = past.trace.runs.values();
    const { revision, pins, run } = first.tally.started;
    const endings = new Map<string, Ending[]>();
    for await (const { events } of store.journal.read((await store.runs.get(run))?.journal_id ?? ""))
      for (const event of events)
        if (event.type === "attempt_failed" || (event.type === "replied" && !event.again))
          endings.set(event.span, [...(endings.get(event.span) ?? []), event]);
    const restored = await restorePins(revision, pins, (hash) => store.revisions.text(hash));
    const texts = restored.texts.map(({ text }) => text);
    return new Recording(past, restored, endings, blanker(secrets, texts).value);
  }

  private constructor(
    readonly past: PastRun,
    private readonly pins: Pins,
    private readonly endings: Map<string, Ending[]>,
    readonly blank: (value: Json) => Json,
  ) {}

  /** With `mocksCode`, scripts are not run again either. */
  async asCase(name: string, presentVars: Json, mocksCode: boolean): Promise<Case & { expect: Condition[] }> {
    const { past, pins } = this;
    const { started, run } = past;
    const { finished, status, usage } = run.tally;
    const vars = Object.entries(started.vars).filter(
      ([key, value]) => !(isObject(presentVars) && jsonEqual(presentVars[key], value)),
    );
    const mocks = await this.mocksOf(run, undefined, mocksCode);
    const { tokens } = costOf(usage);
    const error = finished?.error;
    const expect: Condition[] = [
      ...(status === "succeeded" ? [{ field: "output", equal: this.literal(await past.value(finished)) }] : []),
      ...(status === "succeeded" || error ? [] : [{ field: "status", equal: status }]),
      ...(error ? [{ field: "error.code", equal: error.code }] : []),
      ...(error?.step ? [{ field: "error.step", equal: error.step }] : []),
      { field: "path", equal: pathOf(run, this.planOf(run)) },
      ...(tokens > 0 ? [{ field: "cost.tokens", lte: tokens }] : []),
    ];
    return {
      name: this.literal(name) as string,
      offline: true,
      input: this.literal(await past.value(started)),
      vars: vars.length > 0 ? (this.literal(Object.fromEntries(vars)) as Case["vars"]) : undefined,
      now: pins.texts.some(({ text }) => READS_THE_TIME.test(text)) ? new Date(started.at).toISOString() : undefined,
      degrade: started.degrade,
      cancel_after: status === "cancelled" ? formatDuration((finished?.at ?? 0) - started.at) : undefined,
      mocks: mocks.length > 0 ? mocks : undefined,
      expect,
    };
  }

  /** A secret with braces in it would not be found once they are escaped. */
  private literal(value: Json): Json {
    return escaped(this.blank(value));
  }

  private planOf({ tally: { started } }: TracedRun): Plan {
    const { pins } = this;
    const all = [pins.root, ...pins.subFlows.values()];
    return (all.find(({ hash }) => hash === started.revision) ?? pins.root).plan;
  }

  /** When a reply came matters only where something races or has a deadline. */
  private get isTimed(): boolean {
    const races = ({ limits, steps }: Plan) =>
      limits.timeoutMs !== undefined || steps.some(({ guard, timeoutMs }) => guard ?? timeoutMs);
    const { run, trace } = this.past;
    return run.tally.status !== "succeeded" || [...trace.runs.values()].some((each) => races(this.planOf(each)));
  }

  private async mocksOf(run: TracedRun, outer: Place | undefined, mocksCode: boolean): Promise<Mock[]> {
    const [plan, isTimed] = [this.planOf(run), this.isTimed];
    const mocks: Mock[] = [];
    const visit = async (record: SpanRecord, place: Place): Promise<void> => {
      if (record.span.items === undefined || record.span.supplied)
        for (const mock of await this.mocksOfCall(record, place, plan, { mocksCode, isTimed })) mocks.push(mock);
      for (const child of record.children) {
        const { kind, item } = child.span;
        if (kind === "item") await visit(child, { ...place, item });
        if (kind === "fallback") await visit(child, { ...place, fallback: true });
      }
    };
    for (const record of run.root.children) {
      const { name: step, pass = [], status } = record.span;
      const passes = pass.length > 1 ? { passes: pass } : { pass: pass[0] };
      if (status !== "bypassed") await visit(record, { step, ...passes, in: outer });
    }
    return mocks;
  }

  private async mocksOfCall(
    record: SpanRecord,
    place: Place,
    plan: Plan,
    { mocksCode, isTimed }: { mocksCode: boolean; isTimed: boolean },
  ): Promise<Mock[]> {
    const { past } = this;
    const { span, children } = record;
    const { target, attempts, answer } = span;
    if (span.supplied && span.error) return target ? [{ ...place, fail: given(span.error, true) }] : [];
    if (span.supplied) return this.suppliedMocks(record, place);
    if (target === undefined) return [];
    const endings = this.endings.get(span.span_id) ?? [];
    const agent = attempts[0]?.agent ?? target;
    const kind = (own(plan.agents, agent) ?? this.pins.agent(agent))?.kind ?? agent;
    const after = (from = span.started_at, to = from) => (isTimed && to > from ? formatDuration(to - from) : undefined);
    const wasDrilled = span.logs.some(({ text }) => text.startsWith("Drill: ") && !text.includes("twice"));
    const hasRequest = children.some((child) => child.span.name.startsWith(REQUEST_SPAN));
    const isRepeatable = REPEATABLE.includes(kind) || (kind === "code" && !mocksCode);
    if (isRepeatable && !hasRequest && !wasDrilled && !span.cached) {
      if (answer) {
        const reply = await past.value(endings.findLast((ending) => ending.type === "replied"));
        const isEdited = answer.approve && (span.question?.form || !jsonEqual(reply, await past.value(record.request)));
        const { approve, comment, at } = answer;
        const payload = isEdited ? this.literal(reply) : undefined;
        return [{ ...place, approve, comment, payload, after: after(span.question?.at, at) }];
      }
      const subRuns = children.flatMap(({ span }) => (span.kind === "run" && past.trace.runs.get(span.run_id)) || []);
      const inner = subRuns.map((subRun) => {
        const attempt = subRuns.length > 1 ? subRun.tally.started.parent?.attempt : undefined;
        return this.mocksOf(subRun, { ...place, attempt }, mocksCode);
      });
      return (await Promise.all(inner)).flat();
    }

    const { retry, timeoutMs = DEFAULT_TIMEOUT_MS } = plan.steps.find(({ id }) => id === place.step) ?? {};
    const times = place.fallback ? 0 : (retry?.times ?? 0);
    const mocks: Mock[] = [];
    for (const ending of endings) {
      const { attempt, error, at } = ending;
      const replied = ending.type === "replied" ? ending : undefined;
      const outcome = error
        ? { fail: given(error, replied !== undefined && attempt <= times) }
        : { reply: this.literal(await past.value(replied)), metadata: replied?.details?.metadata };
      const start = attempts.findLast((each) => each.attempt === attempt)?.started_at;
      // The recorded timeout must come before the step's own, whose message may name another agent.
      const took = after(start, error?.code === "timeout" ? Math.min(at, (start ?? at) + timeoutMs - 1) : at);
      mocks.push({ ...place, attempt: replied ? undefined : attempt, ...outcome, after: took });
    }
    if (endings.at(-1)?.type !== "replied") mocks.push({ ...place, hang: true });
    const { input_tokens, output_tokens, usd } = costOf(span.usage);
    const fallen = costOf(children.find((child) => child.span.kind === "fallback")?.span.usage);
    const last = mocks.at(-1);
    if (last && input_tokens + output_tokens > fallen.tokens)
      last.usage = {
        input_tokens: input_tokens - fallen.input_tokens,
        output_tokens: output_tokens - fallen.output_tokens,
        usd: usd === null ? undefined : tidyUsd(Math.max(usd - (fallen.usd ?? 0), 0)),
      };
    return mocks;
  }

  /** An output that was pinned, typed in or reused by a fork. */
  private async suppliedMocks({ span, reply }: SpanRecord, place: Place): Promise<Mock[]> {
    const output = await this.past.value(reply);
    const step = this.planOf(this.past.run).steps.find(({ id }) => id === place.step);
    if (!step?.callee)
      return span.supplied === "reused" || span.pass ? [] : [{ step: place.step, reply: this.literal(output) }];
    if (span.kind === "step" && step.forEach && Array.isArray(output))
      return output.map((each, item) => ({ ...place, item, reply: this.literal(each) }));
    return [{ ...place, reply: this.literal(output) }];
  }
}
