import type { Drill, GivenFailure } from "@signalbox/shared/language/drills";
import { formatDuration, parseDuration } from "@signalbox/shared/language/duration";
import { StepFailure } from "@signalbox/shared/language/errors";
import { sleepUntil } from "../../clock.ts";
import type { Call, Work } from "../../kinds/handler.ts";
import type { BoundAgent } from "../registry.ts";
import { REST, type WorkSpan } from "../work-span.ts";

const RETRIED_STATUSES = [408, 429];

export function failureOf(given: GivenFailure, otherwise: string): StepFailure {
  const parts = given === true ? {} : typeof given === "string" ? { message: given } : given;
  const { code = "agent_error", message = otherwise, status, retry } = parts;
  const isRefusal = status !== undefined && status >= 400 && status < 500 && !RETRIED_STATUSES.includes(status);
  return new StepFailure(code, message, { status, permanent: !(retry ?? !isRefusal) });
}

/** The step's timeout runs on, but nothing is at work: a virtual clock may jump, and a stopping server need not wait. */
export function idle(work: Work, ms: number): Promise<void> {
  const { clock, signal } = work;
  signal.throwIfAborted();
  const until = Number.isFinite(ms)
    ? sleepUntil(clock, clock.now() + ms, signal)
    : new Promise<void>((_, reject) => signal.addEventListener("abort", () => reject(signal.reason), { once: true }));
  return (work as WorkSpan).resting(REST.elsewhere, until);
}

async function misbehave({ fail, hang, late }: Drill, agent: BoundAgent, call: Call): Promise<unknown> {
  const { work } = call;
  if (fail !== undefined) {
    work.log("Drill: the call fails, and the agent is not called.");
    throw failureOf(fail, `A drill made "${agent.name}" fail.`);
  }
  if (hang) {
    work.log("Drill: the call hangs, and the agent is not called.");
    return idle(work, Number.POSITIVE_INFINITY);
  }
  const reply = await agent.handler.handle(call);
  if (late === undefined) work.log("Drill: the answer is given twice.");
  else {
    const ms = parseDuration(late) ?? 0;
    work.log(`Drill: the answer is held back for ${formatDuration(ms)}.`);
    await idle(work, ms);
  }
  return reply;
}

export function drilled(agent: BoundAgent, drill: Drill): BoundAgent {
  return {
    ...agent,
    isRehearsed: true,
    answersTwice: drill.twice,
    handler: { isPure: agent.handler.isPure, handle: (call) => misbehave(drill, agent, call) },
  };
}
