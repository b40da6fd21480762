import { systemClock } from "../clock.ts";

/** Those who wait for news of something, each for a time of their own. */
export class Waiters<Subject> {
  private readonly wakers = new Map<Subject, Set<() => void>>();

  has(subject: Subject): boolean {
    return this.wakers.has(subject);
  }

  wake(subject: Subject): void {
    for (const wake of this.wakers.get(subject) ?? []) wake();
  }

  /** Resolves when it is woken, or when the time is up. */
  wait(subject: Subject, ms: number): Promise<void> {
    const wakers = this.wakers.get(subject) ?? new Set();
    this.wakers.set(subject, wakers);
    return new Promise((resolve) => {
      const wake = () => {
        callOff();
        wakers.delete(wake);
        if (wakers.size === 0) this.wakers.delete(subject);
        resolve();
      };
      const callOff = systemClock.at(Date.now() + ms, wake);
      wakers.add(wake);
    });
  }
}
