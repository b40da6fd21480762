import { StepFailure } from "@signalbox/shared/language/errors";
import type { Call } from "../../kinds/handler.ts";
import { failedWith, type Outcome, opened } from "../../queue/outcome.ts";
import type { Peer } from "../../queue/peer.ts";
import type { BoundAgent } from "../registry.ts";
import { REST, type WorkSpan } from "../work-span.ts";
import type { Errands } from "./errands.ts";
import { factsOf, LentSpans } from "./lent-spans.ts";
import { neededVariables } from "./needed-variables.ts";
import type { Ending, Order } from "./protocol.ts";

/** A message that kills its worker must not go on to kill every worker for ever. */
const MOST_LOST = 5;
const SPREAD_MS = 5000;
/** A shorter wait for a worker is not worth an event. */
const NOTICED_WAIT_MS = 250;

/** One call on its way through the queue to a worker, and on to another if that one is lost. */
export class Errand {
  readonly spans: LentSpans;
  readonly work: WorkSpan;
  /** Its place among the calls that wait, which it keeps if it is queued again. */
  readonly rank: number;
  /** A new one for each time that it is queued. */
  ticket = "";
  worker: Peer | undefined;
  private outcome: Outcome | undefined;
  private wake = () => {};
  private lost = 0;

  constructor(
    private readonly errands: Errands,
    private readonly agent: BoundAgent,
    private readonly call: Call,
    readonly pool: string,
  ) {
    this.work = call.work as WorkSpan;
    this.rank = this.work.attempt.standing.rank;
    this.spans = new LentSpans(this.work);
  }

  async run(): Promise<unknown> {
    const { work, errands } = this;
    work.onClose(() => this.callOff());
    try {
      while (!this.outcome) {
        if (this.worker) await this.change();
        else await this.awaitWorker();
      }
      return opened(this.outcome);
    } finally {
      this.spans.close();
      errands.end(this);
    }
  }

  /** Gives the call to a worker, unless nobody waits for it any more. */
  claim(worker: Peer, wasStalled: boolean): Order | null {
    const { agent, call, work } = this;
    if (this.worker && wasStalled && this.worker !== worker) this.lose(true);
    if (this.worker || this.outcome || work.attempt.delivery.gateway.isDraining) return null;
    this.worker = worker;
    this.wake();
    return {
      agent: agent.portable,
      variables: neededVariables(agent, call),
      failures: call.failures,
      root: factsOf(work),
    };
  }

  leave(ending: Ending): void {
    this.spans.leave(ending);
    if (ending.span !== this.work.span) return;
    this.worker = undefined;
    this.finish(ending.outcome);
  }

  /** `isSuspect`: the worker went with no warning, while this process stayed. */
  lose(isSuspect: boolean): void {
    const { worker, errands, work } = this;
    if (!worker || this.outcome) return;
    errands.abort(this, failedWith(new Error("The call has gone to another worker.")));
    this.worker = undefined;
    this.spans.orphan();
    if (isSuspect && ++this.lost === MOST_LOST) {
      const cause = `${MOST_LOST} workers were lost while they had this call. It may be what stops them.`;
      return this.finish(failedWith(new StepFailure("agent_error", cause, { permanent: true })));
    }
    work.log(
      `The worker ${errands.crew.nameOf(worker)} ${isSuspect ? "was lost" : "has left"}, so the call is made again.`,
    );
    this.wake();
  }

  /** The workers of its pool have changed. */
  review(): void {
    if (!this.worker) this.wake();
  }

  /** The timeout stands still while all workers are busy, and runs while the pool has none. */
  private async awaitWorker(): Promise<void> {
    const { errands, work, pool } = this;
    const since = work.clock.now();
    // Calls that were lost together twice are spread out, so that only the one at fault goes on being lost.
    errands.queue(this, this.lost > 1 ? Math.random() * this.lost * SPREAD_MS : 0);
    // A wait for a person goes on as it was, however long a worker takes.
    while (!this.worker && !this.outcome && work.restOfAll() >= REST.person) await this.change();
    for (let wasStaffed = true; !this.worker && !this.outcome; ) {
      const isStaffed = errands.crew.isStaffed(pool);
      if (!isStaffed && wasStaffed && !errands.crew.standsIn(pool))
        work.log(`The pool "${pool}" has no worker. Waiting for "signalbox worker --pool ${pool}".`);
      wasStaffed = isStaffed;
      await work.resting(isStaffed ? REST.held : REST.elsewhere, this.change());
    }
    if (!this.outcome && work.clock.now() - since >= NOTICED_WAIT_MS)
      work.attempt.delivery.record({ type: "admitted", at: work.clock.now(), span: work.span });
  }

  private change(): Promise<void> {
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  private callOff(): void {
    if (this.outcome) return;
    const reason = failedWith(this.work.signal.reason ?? new Error("The call that this was part of has ended."));
    this.errands.abort(this, reason);
    this.finish(reason);
  }

  private finish(outcome: Outcome): void {
    this.outcome ??= outcome;
    this.wake();
  }
}
