import type { Json } from "@signalbox/shared/language/json";
import type { ChildCall, Services } from "../../kinds/handler.ts";
import { failedWith, type Outcome } from "../../queue/outcome.ts";
import type { Peer } from "../../queue/peer.ts";
import { storableValue } from "../storable.ts";
import { BorrowedWork } from "./borrowed-work.ts";
import { type Lines, packed, type SpanFacts, type Use } from "./protocol.ts";
import type { Slot } from "./slot.ts";

type Ended<Result> = { value: Result } | { thrown: unknown };

/** One call in a worker, and its way back to the process that advances its run. Nothing leaves by it with a secret in it. */
export class Assignment {
  readonly controller = new AbortController();
  /** How many of its asks may take long. */
  private waits = 0;
  /** How many children each span has open. */
  private readonly openChildren = new Map<string, number>();
  private deadline = Number.POSITIVE_INFINITY;
  private readonly entrances = new Map<number, (facts: SpanFacts) => void>();
  private children = 0;

  constructor(
    readonly services: Services,
    private readonly lines: Lines,
    readonly owner: Peer,
    private readonly ticket: string,
    readonly slot: Slot,
  ) {}

  get timeLeftMs(): number {
    return Math.max(this.deadline - performance.now(), 0);
  }

  /** Every branch of its work waits. */
  get isWaiting(): boolean {
    return this.waits >= [...this.openChildren.values()].reduce((branches, count) => branches + count - 1, 1);
  }

  /** For what may take long and need a worker itself. The call holds no slot meanwhile. */
  async waitFor<Result>(answer: Promise<Result>): Promise<Result> {
    this.slot.free();
    this.waits++;
    try {
      return await answer;
    } finally {
      if (--this.waits === 0) await this.slot.take(this.controller.signal);
    }
  }

  abort(reason: unknown): void {
    this.controller.abort(reason);
    this.slot.end();
  }

  note(span: string, method: Use, ...args: unknown[]): void {
    this.lines.note.tell(this.owner, { ticket: this.ticket, span, method, args: this.blanked(args) });
  }

  async use<Result>(span: string, method: Use, ...args: unknown[]): Promise<Result> {
    const { ticket, lines, owner } = this;
    return this.timed(await lines.use.ask(owner, { ticket, span, method, args: this.blanked(args) }));
  }

  hold(span: string, isHeld: boolean): void {
    this.lines.hold.tell(this.owner, { ticket: this.ticket, span, isHeld });
  }

  /** The other side decides whether the child runs, since it knows which have finished. */
  async child<Result>(span: string, given: ChildCall, work: (child: BorrowedWork) => Result): Promise<Awaited<Result>> {
    const { ticket, lines, owner } = this;
    const isKept = given.key !== undefined;
    const [call] = this.blanked([{ ...given, request: isKept ? given.request : undefined }]) as unknown as [ChildCall];
    const number = ++this.children;
    let ended: Ended<Awaited<Result>> | undefined;
    this.entrances.set(number, async (facts) => {
      ended = await this.perform(facts, work, isKept);
    });
    this.countChildren(span, 1);
    try {
      const recorded = this.timed<Awaited<Result>>(await lines.child.ask(owner, { ticket, span, number, call }));
      return !isKept && ended && "value" in ended ? ended.value : recorded;
    } catch (thrown) {
      // Its caller may tell errors apart by their class.
      throw ended && "thrown" in ended ? ended.thrown : thrown;
    } finally {
      this.entrances.delete(number);
      this.countChildren(span, -1);
    }
  }

  enter(number: number, facts: SpanFacts): void {
    this.entrances.get(number)?.(facts);
  }

  /** Does a span's work, and tells the other side how it ended. */
  async perform<Result>(
    facts: SpanFacts,
    job: (work: BorrowedWork) => Result,
    isKept = true,
  ): Promise<Ended<Awaited<Result>>> {
    const { ticket, lines, owner, services } = this;
    const { span } = facts;
    const work = new BorrowedWork(this, facts);
    this.timed({ value: null, ...facts });
    try {
      const value = await job(work);
      const outcome = { value: isKept ? storableValue(value, services.project.secrets) : null };
      lines.leave.tell(owner, { ticket, span, outcome, statements: work.statements?.map(packed) });
      return { value };
    } catch (thrown) {
      lines.leave.tell(owner, { ticket, span, outcome: this.blanked([failedWith(thrown)])[0] as Outcome });
      return { thrown };
    }
  }

  private countChildren(span: string, change: number): void {
    const count = (this.openChildren.get(span) ?? 0) + change;
    if (count > 0) this.openChildren.set(span, count);
    else this.openChildren.delete(span);
  }

  private timed<Result>({ value, timeLeftMs }: { value: unknown; timeLeftMs: number | null }): Result {
    this.deadline = performance.now() + (timeLeftMs ?? Number.POSITIVE_INFINITY);
    return value as Result;
  }

  private blanked(values: unknown[]): Json[] {
    return values.map((value) => storableValue(value, this.services.project.secrets));
  }
}
