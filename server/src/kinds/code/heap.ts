import { SANDBOX_LIMITS } from "./limits.ts";

// Node has this global, but its types come only with the DOM's.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => { buffer: ArrayBuffer; grow(pages: number): number };
};

const PAGE_BYTES = 64 * 1024;
const INITIAL_BYTES = 16 * 1024 * 1024;
/** The QuickJS build lays out its static data, then a C stack of this size, then what it allocates. */
const C_STACK_BYTES = 5 * 1024 * 1024;
const MARGIN_BYTES = 4096;

/** The memory of one QuickJS instance. Its maximum is the memory limit, since QuickJS's own misses typed arrays. */
export class Heap extends WebAssembly.Memory {
  /** The last request for more memory was turned down. */
  exhausted = false;

  constructor() {
    super({ initial: INITIAL_BYTES / PAGE_BYTES, maximum: SANDBOX_LIMITS.memoryBytes / PAGE_BYTES });
  }

  override grow(pages: number): number {
    this.exhausted = true;
    const before = super.grow(pages);
    this.exhausted = false;
    return before;
  }

  /**
   * Copies all that the instance knows, and gives a function that puts it back: about 200 KB, and far cheaper than
   * a new context. The allocator's books are part of it, so whatever was allocated since is forgotten.
   * Both must be called while no call into the instance is under way, when the C stack holds nothing.
   */
  snapshot(firstAllocation: number): () => void {
    const bytes = new Uint8Array(this.buffer);
    const staticEnd = firstAllocation - C_STACK_BYTES;
    const stackBottom = bytes.subarray(staticEnd, staticEnd + PAGE_BYTES);
    if (staticEnd <= 0 || stackBottom.some((byte) => byte !== 0))
      throw new Error("This build of QuickJS lays out its memory in an unknown way.");

    // The allocator marks the end of what it has claimed, and all beyond is still zero.
    const words = new Int32Array(this.buffer);
    let end = words.length;
    while (words[end - 1] === 0) end--;
    const start = firstAllocation - MARGIN_BYTES;
    const statics = bytes.slice(0, staticEnd);
    const allocated = bytes.slice(start, end * words.BYTES_PER_ELEMENT + MARGIN_BYTES);
    return () => {
      const current = new Uint8Array(this.buffer);
      current.set(statics);
      current.set(allocated, start);
      this.exhausted = false;
    };
  }
}
