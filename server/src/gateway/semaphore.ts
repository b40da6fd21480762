/** Lets a number of holders in, first come first served. */
export class Semaphore {
  private held = 0;
  private readonly waiting = new Set<() => void>();

  constructor(private size: number) {}

  resize(size: number): void {
    this.size = size;
    this.admit();
  }

  acquire(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const onAbort = () => {
        this.waiting.delete(onTurn);
        reject(signal.reason);
      };
      const onTurn = () => {
        signal.removeEventListener("abort", onAbort);
        resolve();
      };
      signal.addEventListener("abort", onAbort, { once: true });
      this.waiting.add(onTurn);
      this.admit();
    });
  }

  release(): void {
    this.held--;
    this.admit();
  }

  private admit(): void {
    for (const onTurn of this.waiting) {
      if (this.held >= this.size) return;
      this.waiting.delete(onTurn);
      this.held++;
      onTurn();
    }
  }
}
