import { opened } from "../../queue/outcome.ts";
import type { Peer } from "../../queue/peer.ts";
import type { Switchboard } from "../../queue/switchboard.ts";
import type { Gateway } from "../gateway.ts";
import { Semaphore } from "../semaphore.ts";
import { Assignment } from "./assignment.ts";
import { wholeVariables } from "./needed-variables.ts";
import { type Lines, linesOf, type Order } from "./protocol.ts";
import { Slot } from "./slot.ts";

/** Makes the calls whose tickets this process takes from the queue. */
export class Workshop {
  /** A server that stands in has no limit. */
  readonly slots = new Semaphore(Number.POSITIVE_INFINITY);
  private readonly assignments = new Map<string, Assignment>();
  private readonly lines: Lines;

  constructor(
    private readonly gateway: Gateway,
    private readonly board: Switchboard,
  ) {
    this.lines = linesOf(board);
    this.lines.enter.listen(({ ticket, number, facts }) => this.assignments.get(ticket)?.enter(number, facts));
    this.lines.abort.listen(({ ticket, reason }) => {
      try {
        opened(reason);
      } catch (thrown) {
        this.abort(ticket, thrown);
      }
    });
    board.membership.on("left", (peer) => {
      for (const [ticket, { owner }] of this.assignments)
        if (owner === peer)
          this.abort(ticket, new Error("The server of this call has gone, and another will repeat it."));
    });
  }

  get inFlight(): number {
    return this.assignments.size;
  }

  /** A call that waits for a person or for other agents is not worth a stopping worker's wait: the next one joins it. */
  get isBusy(): boolean {
    return [...this.assignments.values()].some(({ isWaiting }) => !isWaiting);
  }

  close(): void {
    for (const ticket of this.assignments.keys()) this.abort(ticket, new Error("The worker is stopping."));
  }

  /** Resolves when the call no longer needs its slot. Its owner is asked first, who alone knows whether it is still wanted. */
  take(ticket: string, owner: Peer, wasStalled: boolean): Promise<void> {
    return new Promise((resolve) => {
      if (this.assignments.has(ticket)) return resolve();
      const slot = new Slot(this.slots, resolve);
      const assignment = new Assignment(this.gateway.services, this.lines, owner, ticket, slot);
      this.assignments.set(ticket, assignment);
      slot
        .take(assignment.controller.signal)
        .then(() => this.lines.claim.ask(owner, { ticket, wasStalled }))
        .then((order) => order && this.make(assignment, order))
        // It was called off, or its owner has gone.
        .catch(() => {})
        .finally(() => {
          if (this.assignments.get(ticket) === assignment) this.assignments.delete(ticket);
          slot.end();
        });
    });
  }

  private async make(
    assignment: Assignment,
    { agent: portable, variables: needed, failures, root }: Order,
  ): Promise<void> {
    const { membership } = this.board;
    const { signal } = assignment.controller;
    // After a freeze, an order may be read that has long since gone to another worker.
    if (!membership.isInTouch) await membership.inTouch();
    if (signal.aborted) return;
    await assignment.perform(root, (work) => {
      const agent = this.gateway.registry.fromPortable(portable);
      const variables = wholeVariables(needed);
      const { written, secrets } = agent;
      return agent.handler.handle({ work, settings: agent.settings(variables), written, secrets, variables, failures });
    });
  }

  private abort(ticket: string, reason: unknown): void {
    this.assignments.get(ticket)?.abort(reason);
    this.assignments.delete(ticket);
  }
}
