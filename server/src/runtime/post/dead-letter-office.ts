import { setImmediate as nextTurn } from "node:timers/promises";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import type { Message } from "@signalbox/shared/language/message";
import type { DeadLetter } from "@signalbox/shared/trace/dead-letter";
import { sortableId } from "../../ids.ts";
import { Refusal } from "../../refusal.ts";
import type { LetterFilter, StoredLetter } from "../../store/dead-letters.ts";
import type { TraceLog } from "../../store/journal.ts";
import type { Runtime } from "../runtime.ts";
import { storable } from "../storable-input.ts";
import { storageRefusal } from "../storage-refusal.ts";
import { checkedOnEntry } from "./drafts.ts";

const LETTERS_A_COMMIT = 200;

function toDeadLetter({ id, routed, payload = null, ref, error, at, run }: StoredLetter): DeadLetter {
  return {
    id,
    reason: error.code,
    detail: error.message,
    message: { ...routed.envelope, payload, ...(ref && { payload_ref: ref }) },
    route: routed.route,
    to: routed.to || null,
    run_id: run ?? null,
    created_at: new Date(at).toISOString(),
  };
}

/** What an operator does with dead letters. */
export class DeadLetterOffice {
  /** One thing at a time, so that two replays of a letter cannot both find it. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly runtime: Runtime) {}

  async list({ limit = 50, ...filter }: LetterFilter & { limit?: number }) {
    const letters = await this.runtime.store.deadLetters.list(filter, limit + 1);
    const items = letters.slice(0, limit).map(toDeadLetter);
    return { items, next_cursor: letters.length > limit ? (items.at(-1)?.id ?? null) : null };
  }

  async get(id: string): Promise<DeadLetter> {
    const [letter] = await this.runtime.store.deadLetters.list({ ids: [id] }, 1);
    if (!letter)
      throw new Refusal("not_found", `There is no dead letter ${id}. It may have been replayed or discarded.`);
    return toDeadLetter(await this.runtime.store.payloads.hydrate(letter));
  }

  /** Gives their number. */
  discard(filter: LetterFilter): Promise<number> {
    return this.remove(filter, async () => () => {});
  }

  /**
   * Sends each again with its id and a fresh count of hops, by the routes as they now stand. One copy of a broadcast goes only
   * to its own target. Gives their number.
   */
  replay(filter: LetterFilter, edit: { payload?: Json; topic?: string } = {}): Promise<number> {
    const { store, post, gateway } = this.runtime;
    const { project } = gateway.services;
    return this.remove(filter, async (letter) => {
      const { routed, payload = null } = await store.payloads.hydrate(letter);
      const { envelope, max_hops, from_event, is_root } = routed;
      const edited = edit.payload === undefined ? payload : project.secrets.blankValue(storable(edit.payload));
      let message: Message = { ...envelope, topic: edit.topic ?? envelope.topic, payload: edited, hops: 0 };
      try {
        if (!from_event || edit.topic !== undefined) message = checkedOnEntry(message, project);
      } catch (thrown) {
        if (!(thrown instanceof StepFailure)) throw thrown;
        if (filter.ids?.length === 1) throw new Refusal("bad_request", thrown.message);
        return (log) => post.bury({ routed, payload }, thrown.failure, log);
      }
      const { route, targets } = post.route(message);
      const isCopy = (route?.definition.broadcast ?? !route) && targets.includes(routed.to) && edit.topic === undefined;
      return (log) =>
        post.forward(message, { max_hops, from_event, is_root, only: isCopy ? routed.to : undefined }, log);
    });
  }

  /** Each letter goes in the commit that holds what becomes of it. Those that die meanwhile are left. */
  private remove(
    filter: LetterFilter,
    prepare: (letter: StoredLetter) => Promise<(log: TraceLog) => void>,
  ): Promise<number> {
    const { store, events } = this.runtime;
    const work = async () => {
      const end = sortableId();
      let count = 0;
      for (let cursor = ""; ; await nextTurn()) {
        const letters = (await store.deadLetters.list({ ...filter, cursor }, LETTERS_A_COMMIT, "asc")).filter(
          ({ id }) => id < end,
        );
        if (letters.length === 0) return count;
        const writes = await Promise.all(letters.map(prepare));
        const log = store.journal.batch();
        for (const write of writes) write(log);
        log.include(...store.deadLetters.removed(letters.map(({ id }) => id)));
        const failure = await log.outcome();
        if (failure) throw storageRefusal(failure, "The dead letters were left as they are");
        events.emit("change");
        count += letters.length;
        cursor = letters.at(-1)?.id ?? end;
      }
    };
    const done = this.turn.then(work, work);
    this.turn = done.catch(() => {});
    return done;
  }
}
