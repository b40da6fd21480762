/** A remote agent may begin a call a little after the process that sent it has died. */
const LAG_MS = 2000;
export const RECEIPT = /receipt-\d+\b/g;

/** Every call that reached the outside world, and every broken promise. */
export class Ledger {
  faults = [];
  counts = {};
  #answeredAt = new Map();
  #keyOfReceipt = new Map();
  #finished = new Set();
  #killedAt = Number.NEGATIVE_INFINITY;

  count(what, number = 1) {
    this.counts[what] = (this.counts[what] ?? 0) + number;
  }

  fault(text) {
    if (this.faults.push(text) <= 20) console.error(`FAULT ${text}`);
  }

  /** Gives the receipt that the call's answer carries, by which the answer is later found in the journal. */
  answer(key) {
    const earlier = this.#answeredAt.get(key);
    if (this.#finished.has(key)) this.fault(`The call ${key} was repeated after its reply had been committed.`);
    else if (earlier > this.#killedAt + LAG_MS) this.fault(`The call ${key} was repeated with no kill in between.`);
    else if (earlier) this.count("calls in flight at a kill, made again");
    this.count("calls");
    this.#answeredAt.set(key, Date.now());
    const receipt = `receipt-${this.#keyOfReceipt.size}`;
    this.#keyOfReceipt.set(receipt, key);
    return receipt;
  }

  wasAnswered(key) {
    return this.#answeredAt.has(key);
  }

  killed(what) {
    this.count(`kills of the ${what}`);
    this.#killedAt = Date.now();
  }

  /** Takes the receipts that a dead server's journal holds. */
  committed(receipts) {
    for (const receipt of receipts) this.#finished.add(this.#keyOfReceipt.get(receipt));
    this.counts["committed calls seen at a kill"] = this.#finished.size;
  }
}
