import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Answer, Approval, Question } from "@signalbox/shared/language/approval";
import { StepFailure } from "@signalbox/shared/language/errors";
import { compileInput } from "@signalbox/shared/language/input";
import type { Json } from "@signalbox/shared/language/json";
import type { Gateway } from "../gateway/gateway.ts";
import { storableValue } from "../gateway/storable.ts";
import { Refusal } from "../refusal.ts";
import type { Store } from "../store/store.ts";
import type { Sleepers } from "./sleepers.ts";
import { refuseUnstored } from "./storage-refusal.ts";

const POLL_MS = 10;
/** The answer is safe once it is stored, so a run of another process is not waited for long. */
const TAKING_MS = 2000;

export type GivenAnswer = Omit<Answer, "payload"> & { payload?: Json };

export function payloadOf({ form, tool, payload }: Question, given: GivenAnswer): Json {
  if (!given.approve) return null;
  const isBlankForm = form !== undefined && tool === undefined;
  const chosen = given.payload !== undefined ? given.payload : isBlankForm ? {} : payload;
  return form ? compileInput(form, "payload")(chosen) : chosen;
}

/** Takes people's answers to the runs that wait for them, in whichever process those are. */
export class Inbox {
  constructor(
    private readonly store: Store,
    private readonly gateway: Gateway,
    private readonly sleepers: Sleepers,
  ) {}

  /** Gives the id of the run. */
  async answer(id: string, given: GivenAnswer): Promise<string> {
    const { approvals } = this.store;
    const found = await approvals.get(id);
    if (!found) throw new Refusal("not_found", `There is no approval ${id}.`);
    const { approval, status, journalId } = found;
    if (status === "withdrawn")
      throw new Refusal("conflict", "This question is no longer open: its step has timed out or was cancelled.");
    const answer = status === "open" && approval && this.checked(approval, given);
    if (!answer || !(await approvals.answer(id, answer).catch(refuseUnstored("The answer was not taken"))))
      throw new Refusal("conflict", "This question has already been answered.");
    await this.handOver(id, journalId, answer, true);
    const deadline = Date.now() + TAKING_MS;
    while (Date.now() < deadline && (await approvals.get(id))?.status === "answered") await sleep(POLL_MS);
    return approval.run_id;
  }

  /** Hands over the answers that were stored by another process, or before their run had been resumed. */
  async collect(wakesSleepers: boolean): Promise<void> {
    for (const { id, trace_id, answer } of await this.store.approvals.answersToTake())
      await this.handOver(id, trace_id, answer, wakesSleepers);
  }

  private async handOver(id: string, traceId: string, answer: Answer, wakesSleepers: boolean): Promise<void> {
    const { askers } = this.gateway;
    // A run that has woken takes a turn to come back to its question.
    if (wakesSleepers && !askers.has(id)) await this.sleepers.wake(traceId).then(() => nextTurn());
    askers.get(id)?.(answer);
  }

  private checked(approval: Approval, given: GivenAnswer): Answer {
    try {
      const answer = { approve: given.approve, payload: payloadOf(approval, given), comment: given.comment };
      return storableValue(answer, this.gateway.services.project.secrets) as Answer;
    } catch (thrown) {
      if (!(thrown instanceof StepFailure)) throw thrown;
      throw new Refusal(
        thrown.failure.code === "payload_too_large" ? "payload_too_large" : "bad_request",
        thrown.message,
      );
    }
  }
}
