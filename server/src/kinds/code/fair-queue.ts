/** A queue whose keys take turns, and in which one key has only so many items out at once. */
export class FairQueue<Item> {
  readonly #waiting = new Map<string, Set<Item>>();
  readonly #out = new Map<string, number>();
  readonly #mostOut: number;

  constructor(mostOut: number) {
    this.#mostOut = mostOut;
  }

  get hasNext(): boolean {
    return this.#nextLine() !== undefined;
  }

  add(key: string, item: Item): void {
    this.#waiting.set(key, (this.#waiting.get(key) ?? new Set<Item>()).add(item));
  }

  /** The item counts as out until it is removed. */
  take(): Item | undefined {
    const next = this.#nextLine();
    if (!next) return undefined;
    const [key, line] = next;
    const item = line.values().next().value as Item;
    line.delete(item);
    this.#waiting.delete(key);
    if (line.size > 0) this.#waiting.set(key, line);
    this.#out.set(key, (this.#out.get(key) ?? 0) + 1);
    return item;
  }

  /** Call it once for each item, waiting or out. */
  remove(key: string, item: Item): void {
    const line = this.#waiting.get(key);
    if (line?.delete(item)) {
      if (line.size === 0) this.#waiting.delete(key);
      return;
    }
    const left = (this.#out.get(key) ?? 0) - 1;
    if (left > 0) this.#out.set(key, left);
    else this.#out.delete(key);
  }

  #nextLine(): [string, Set<Item>] | undefined {
    for (const entry of this.#waiting) if ((this.#out.get(entry[0]) ?? 0) < this.#mostOut) return entry;
    return undefined;
  }
}
