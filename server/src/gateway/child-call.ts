import { StepFailure } from "@signalbox/shared/language/errors";
import type { WorkFinished } from "@signalbox/shared/language/events";
import { startOf } from "@signalbox/shared/language/json";
import { derivedSpanId, newSpanId } from "../ids.ts";
import type { ChildCall } from "../kinds/handler.ts";
import { storableFailure, storableValue } from "./storable.ts";
import { REST, type WorkSpan } from "./work-span.ts";

const LONGEST_NAME = 200;

function recorded({ error, payload }: WorkFinished): unknown {
  if (error) throw new StepFailure(error.code, error.message, { status: error.status });
  return structuredClone(payload ?? null);
}

/** Time spent waiting for a full disk is not the agent's. */
async function stored(work: WorkSpan): Promise<void> {
  const { journal } = work.services.store;
  const committed = work.attempt.delivery.sender.trace.committed();
  await Promise.race([committed, journal.settled()]);
  await (journal.trouble ? work.heldBack(committed) : committed);
}

/** Does part of an attempt's work as a span. A call with a key is journalled, and is not made again once it has finished. */
export async function makeChildCall<Result>(
  parent: WorkSpan,
  call: ChildCall,
  work: (child: WorkSpan) => Result | Promise<Result>,
): Promise<Result> {
  const { attempt, clock, signal, services } = parent;
  const { delivery } = attempt;
  const isKept = call.key !== undefined;
  const key = isKept ? derivedSpanId(parent.key, String(call.key)) : parent.key;
  const outcome = isKept && delivery.progress.outcomes?.get(key);
  if (outcome) return recorded(outcome) as Result;
  if (attempt.isOver) {
    if (isKept) throw signal.reason ?? new Error("The call that this was part of has ended.");
    return work(parent);
  }

  const { secrets } = services.project;
  const number = attempt.variables.attempt;
  const span = isKept ? (number === 1 ? key : derivedSpanId(key, String(number))) : newSpanId();
  const request = isKept ? storableValue(call.request, secrets) : undefined;
  const child = parent.open(span, key, clock.now());
  // What is left of a stopping process's work is for the next one.
  if (isKept && delivery.gateway.isDraining) await child.resting(REST.held, new Promise(() => {}));
  const name = startOf(secrets.blank(call.name), LONGEST_NAME);
  const kind = call.kind === "work" ? undefined : call.kind;
  delivery.record({
    type: "work_started",
    at: child.startedAt,
    span,
    parent: parent.span,
    name,
    kind,
    payload: request,
  });
  const finish = (ending: Pick<WorkFinished, "payload" | "error">, isFinal: boolean) => {
    const address = isFinal && { delivery: delivery.request.span, key };
    if (!attempt.isOver) delivery.record({ type: "work_finished", at: clock.now(), span, ...ending, ...address });
  };
  try {
    if (isKept) {
      await parent.readmitted();
      await stored(child);
      signal.throwIfAborted();
    }
    const result = await work(child);
    const payload = isKept ? storableValue(result, secrets) : undefined;
    finish({ payload }, isKept);
    if (!attempt.isOver) child.commitStatements();
    return isKept ? (structuredClone(payload) as Result) : result;
  } catch (thrown) {
    // A tool's failure is an answer that its caller may have gone on from. A model's ends the attempt.
    finish({ error: storableFailure(thrown, secrets) }, isKept && kind === "tool");
    throw thrown;
  } finally {
    child.close();
  }
}
