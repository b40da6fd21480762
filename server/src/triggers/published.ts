import type { Triggers } from "@signalbox/shared/compiler/triggers";
import { contentHash } from "../ids.ts";
import type { Publication } from "../runtime/publishing/publications.ts";
import type { Runtime } from "../runtime/runtime.ts";

const NONE: Triggers = { schedules: [], webhooks: [] };
const mayHaveTriggers = new WeakMap<Publication, boolean>();

/** A published flow's triggers. One whose text has no such word is not compiled to find that out. */
export async function triggersOf({ store }: Runtime, publication: Publication | undefined): Promise<Triggers> {
  if (!publication) return NONE;
  if (!mayHaveTriggers.has(publication))
    mayHaveTriggers.set(publication, (await store.revisions.text(publication.revision)).includes("triggers"));
  return mayHaveTriggers.get(publication) ? publication.open().root.plan.triggers : NONE;
}

/** The idempotency key that lets one tick or delivery start one run. No header can hold a line break, so no caller's key is ever the same. */
export const onceKey = (...parts: (string | number)[]) => `trigger\n${contentHash(JSON.stringify(parts))}`;
