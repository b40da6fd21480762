import { finished, type Readable } from "node:stream";
import { LIMITS } from "@signalbox/shared/language/limits";
import { Refusal } from "../../refusal.ts";

const BODY_MS = 60_000;
const MOST_UNPROVEN_BYTES = 4 * LIMITS.payloadBytes;
/** A piece of a body keeps about this much alive besides its bytes, which matters when it comes a byte at a time. */
const PIECE_COST = 256;

interface Reading {
  cost: number;
  fail(refusal: Refusal): void;
}

/** Reads webhooks' bodies. A signed one must be held before it can be checked, so strangers share a fixed room. */
export class Bodies {
  private readonly unproven = new Set<Reading>();
  private held = 0;

  constructor(private readonly room = MOST_UNPROVEN_BYTES) {}

  read(stream: Readable, declaredLength: number, isProven: boolean): Promise<Buffer> {
    return new Promise((resolve, reject) => {
      const pieces: Buffer[] = [];
      let length = 0;
      const release = () => {
        clearTimeout(timer);
        // What is still to come is thrown away, so that the sender can read the answer.
        stream.off("data", take).resume();
        if (this.unproven.delete(reading)) this.held -= reading.cost;
        return pieces.splice(0);
      };
      const fail = (refusal: Refusal) => {
        release();
        reject(refusal);
      };
      const take = (piece: Buffer) => {
        length += piece.length;
        if (length > LIMITS.payloadBytes) return fail(tooLarge());
        pieces.push(piece);
        if (!isProven) this.charge(reading, piece.length + PIECE_COST);
      };
      const reading = { cost: 0, fail };
      const timer = setTimeout(
        () => fail(new Refusal("bad_request", `The body did not arrive within ${BODY_MS / 1000} s.`)),
        BODY_MS,
      );
      if (declaredLength > LIMITS.payloadBytes) return fail(tooLarge());
      stream.on("data", take);
      finished(stream, (error) =>
        error ? fail(new Refusal("bad_request", "The body was cut off.")) : resolve(Buffer.concat(release())),
      );
    });
  }

  /** The largest goes first, so that those who fill the room cannot keep an ordinary delivery out. */
  private charge(reading: Reading, cost: number): void {
    this.unproven.add(reading);
    reading.cost += cost;
    this.held += cost;
    while (this.held > this.room)
      [...this.unproven]
        .reduce((largest, other) => (other.cost > largest.cost ? other : largest))
        .fail(new Refusal("backlog_full", "Too many large bodies are arriving at once. Send it again."));
  }
}

const tooLarge = () =>
  new Refusal("payload_too_large", `The body is larger than ${LIMITS.payloadBytes / 2 ** 20} MiB.`);
