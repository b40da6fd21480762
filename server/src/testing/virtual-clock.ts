/** How long real work, such as a script that never ends, may hold back a timeout that is near. */
const PATIENCE_MS = 3000;

/** A clock that jumps to its next timer whenever nothing else is left to do. */
export class VirtualClock {
  time = Date.now();
  timers = new Set();

  now() {
    return this.time;
  }

  at(time, callback) {
    const timer = { time, callback };
    this.timers.add(timer);
    return () => this.timers.delete(timer);
  }

  /** Keeps the clock going until the returned function is called. */
  drive(isBusy) {
    let movedAt = Date.now();
    const interval = setInterval(() => {
      const [next] = [...this.timers].sort((left, right) => left.time - right.time);
      const isOverdue = next && next.time - this.time < 1000 && Date.now() - movedAt > PATIENCE_MS;
      if (!next || (isBusy() && !isOverdue)) return;
      this.timers.delete(next);
      this.time = Math.max(this.time, next.time);
      movedAt = Date.now();
      next.callback();
    }, 1);
    return () => clearInterval(interval);
  }
}
