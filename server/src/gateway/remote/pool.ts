import type { Instance } from "./instance.ts";

export interface Declared {
  name: string;
  version: string;
  concurrency: number;
}

/** One instance's offer of an agent or a tool. */
export interface Member<Declaration extends Declared = Declared> {
  instance: Instance;
  declaration: Declaration;
  /** Slots taken. A call that waits for a request of its own takes none. */
  used: number;
  calls: number;
  /** When it was last chosen, so that idle instances take turns. */
  turn: number;
}

/** A call that waits for a slot. The lowest rank goes first. */
export interface Waiter<Declaration extends Declared> {
  rank: number;
  onTurn(member: Member<Declaration>): void;
  /** The pool has gone offline, come online or been forgotten. */
  onShift(): void;
}

/** The members that a call may go to, and the calls that wait for them. */
interface Lane<Declaration extends Declared> {
  members: Member<Declaration>[];
  weight: number;
  credit: number;
  line: Waiter<Declaration>[];
}

const loadOf = ({ used, declaration }: Member) => used / declaration.concurrency;

/** The instances of one remote agent or tool, and the calls that wait for them. */
export class Pool<Declaration extends Declared = Declared> {
  readonly members: Member<Declaration>[] = [];
  isForgotten = false;
  /** The calls that it takes at once. */
  capacity = 0;
  /** One for each version that has a weight, or else one for all. While it is offline, that one has no member. */
  private lanes: Lane<Declaration>[] = [{ members: [], weight: 1, credit: 0, line: [] }];
  private turns = 0;

  constructor(
    /** That of the newest instance, or of the last to leave. */
    public declaration: Declaration,
    public seenAt: number,
    private readonly rules: { weights(): Record<string, number> | undefined; isHalted(): boolean },
  ) {}

  get isOnline(): boolean {
    return this.capacity > 0;
  }

  get waiting(): number {
    return this.lanes.reduce((total, { line }) => total + line.length, 0);
  }

  /** Gives the waiter a slot now or later. */
  enter(waiter: Waiter<Declaration>): void {
    const lane = this.nextLane();
    lane.line.splice(lane.line.findLastIndex(({ rank }) => rank <= waiter.rank) + 1, 0, waiter);
    this.admit(lane);
  }

  withdraw(waiter: Waiter<Declaration>): void {
    for (const { line } of this.lanes) {
      const index = line.indexOf(waiter);
      if (index >= 0) line.splice(index, 1);
    }
  }

  release(member: Member<Declaration>): void {
    member.used--;
    for (const lane of this.lanes) this.admit(lane);
  }

  /** Follows a change of members or of weights. */
  rearrange(): void {
    const waiters = this.lanes.flatMap(({ line }) => line).sort((left, right) => left.rank - right.rank);
    const wasOnline = this.isOnline;
    this.lanes = this.shares().map((share) => ({ ...share, credit: 0, line: [] }));
    this.capacity = this.lanes
      .flatMap(({ members }) => members)
      .reduce((total, { declaration }) => total + declaration.concurrency, 0);
    for (const waiter of waiters) this.enter(waiter);
    if (this.isOnline !== wasOnline || this.isForgotten) for (const waiter of waiters) waiter.onShift();
  }

  private shares(): Pick<Lane<Declaration>, "members" | "weight">[] {
    const weights = new Map(Object.entries(this.rules.weights() ?? {}));
    const serving = this.members.filter(({ instance }) => !instance.isLeaving);
    const weighted = [...weights]
      .map(([version, weight]) => ({ weight, members: serving.filter((one) => one.declaration.version === version) }))
      .filter(({ weight, members }) => weight > 0 && members.length > 0);
    if (weighted.length > 0) return weighted;
    return [{ weight: 1, members: serving.filter(({ declaration }) => !weights.has(declaration.version)) }];
  }

  /** Smooth weighted round robin. A call keeps to its version even if another is idle, or load would undo a canary's share. */
  private nextLane(): Lane<Declaration> {
    let total = 0;
    for (const lane of this.lanes) {
      lane.credit += lane.weight;
      total += lane.weight;
    }
    const chosen = this.lanes.reduce((best, lane) => (lane.credit > best.credit ? lane : best));
    chosen.credit -= total;
    return chosen;
  }

  private admit({ members, line }: Lane<Declaration>): void {
    while (line.length > 0 && members.length > 0 && !this.rules.isHalted()) {
      const idlest = members.reduce((best, one) =>
        (loadOf(one) - loadOf(best) || one.turn - best.turn) < 0 ? one : best,
      );
      if (loadOf(idlest) >= 1) return;
      idlest.used++;
      idlest.turn = ++this.turns;
      line.shift()?.onTurn(idlest);
    }
  }
}
