interface Waiter {
  rank: number;
  onTurn(): void;
}

/** A place in a line. Of two that wait, the lower rank goes first; within one priority, ranks only grow. */
export interface Standing {
  priority: number;
  rank: number;
}

/** Higher priority goes first, but waiting makes up for it, so nothing starves. */
export function standingOf(priority: number, since: number, ageingMs: number): Standing {
  return { priority, rank: since - priority * ageingMs };
}

/** Lets a number of holders in. */
export class Semaphore {
  protected held = 0;
  /** A line for each priority, so that only their heads need comparing. */
  private readonly lines = new Map<number, Set<Waiter>>();

  constructor(private size: number) {}

  /** Whether a new one would do as well. */
  get isIdle(): boolean {
    return this.held === 0 && this.firstRanks(1).length === 0;
  }

  resize(size: number): void {
    this.size = size;
    this.admit();
  }

  acquire(signal: AbortSignal, { priority, rank }: Standing): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const line = this.lines.get(priority) ?? new Set();
      const onAbort = () => {
        line.delete(waiter);
        reject(signal.reason);
      };
      const waiter = {
        rank,
        onTurn() {
          line.delete(waiter);
          signal.removeEventListener("abort", onAbort);
          resolve();
        },
      };
      signal.addEventListener("abort", onAbort, { once: true });
      this.lines.set(priority, line.add(waiter));
      this.admit();
    });
  }

  release(): void {
    this.held--;
    this.admit();
  }

  /** The ranks of those who are next, lowest first. */
  protected firstRanks(count: number): number[] {
    const ranks: number[] = [];
    for (const line of this.lines.values()) {
      const enough = ranks.length + count;
      for (const { rank } of line) if (ranks.push(rank) >= enough) break;
    }
    return ranks.sort((left, right) => left - right).slice(0, count);
  }

  private admit(): void {
    while (this.held < this.size) {
      let next: Waiter | undefined;
      for (const [head] of this.lines.values()) if (head && (!next || head.rank < next.rank)) next = head;
      if (!next) return;
      this.held++;
      next.onTurn();
    }
  }
}
