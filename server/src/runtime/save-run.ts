import type { JournalEvent } from "@signalbox/shared/language/events";
import { type Json, startOf } from "@signalbox/shared/language/json";
import type { RunSummary } from "@signalbox/shared/trace/report";
import { SAVED_RUN, type SavedRun } from "@signalbox/shared/trace/saved-run";
import type { Secrets } from "../project/secrets.ts";
import { Refusal } from "../refusal.ts";
import type { Store } from "../store/store.ts";
import { blanker } from "./blanker.ts";

const FILE_HASH = /"\$file":"([0-9a-f]{64})"/g;
/** Room for what stands round the events and the stored values. */
const FRAME_BYTES = 2 ** 20;

/** The fields of an event that hold people's data. The others are ids and counts, which must stay as they are. */
const DATA_FIELDS = [
  "payload",
  "vars",
  "error",
  "cause",
  "text",
  "prompt",
  "form",
  "comment",
  "debug",
  "breakpoints",
  "routed",
  "carried",
  "metadata",
  "details",
];

/** A run's whole trace as one file, without secrets. `leftOut` counts the large values for which it has no room. */
export async function saveRun(store: Store, secrets: Secrets, { run_id, trace_id, journal_id }: RunSummary) {
  const events: JournalEvent[] = [];
  for await (const batch of store.journal.read(journal_id)) for (const event of batch.events) events.push(event);
  const revisions = new Set(events.flatMap((event) => (event.type === "run_started" ? event.revision : [])));
  const texts = await Promise.all(
    [...revisions].map(async (hash) => [hash, await store.revisions.text(hash)] as const),
  );
  const blank = blanker(
    secrets,
    texts.map(([, text]) => text),
  );
  const flows = Object.fromEntries(texts.map(([hash, text]) => [hash, blank.flow(text)]));

  const previews = new Map<string, string>();
  const refs = events.flatMap((event) => ("ref" in event && event.ref ? event.ref : []));
  const payloads = new Set(refs.map(({ hash }) => hash));
  for (const event of events as unknown as Record<string, Json>[])
    for (const field of DATA_FIELDS) if (event[field] !== undefined) event[field] = blank.value(event[field]);
  const journal = JSON.stringify(events);
  let room = SAVED_RUN.bytes - FRAME_BYTES - Buffer.byteLength(journal) - Buffer.byteLength(JSON.stringify(flows));
  if (room < 0 || events.length > SAVED_RUN.events)
    throw new Refusal(
      "payload_too_large",
      `This run is too large to save: the limits are ${SAVED_RUN.bytes / 2 ** 20} MiB and ${SAVED_RUN.events} events.`,
    );

  const stored: Record<string, string> = {};
  let leftOut = 0;
  const hashesIn = (json: string) => [...json.matchAll(FILE_HASH)].map(([, hash]) => String(hash));
  const hashes = new Set([...payloads, ...hashesIn(journal)]);
  for (const hash of hashes) {
    const bytes = await store.payloads.bytes(hash);
    if (!bytes) continue;
    let content = Buffer.from(bytes);
    const text = content.toString();
    if (payloads.has(hash)) {
      const json = JSON.stringify(blank.value(JSON.parse(text)));
      for (const file of hashesIn(json)) hashes.add(file);
      previews.set(hash, startOf(json, 200));
      content = Buffer.from(json);
    }
    const encoded = content.toString("base64");
    // A file cannot be changed without spoiling it, so one that holds a secret stays behind.
    if (encoded.length + 100 > room || (!payloads.has(hash) && blank.text(text) !== text)) leftOut++;
    else {
      stored[hash] = encoded;
      room -= encoded.length + 100;
    }
  }
  // A preview may end in half a secret, which would not be found there.
  for (const ref of refs) ref.preview = previews.get(ref.hash) ?? "";
  const saved: SavedRun = {
    signalbox_run: SAVED_RUN.format,
    run_id,
    trace_id,
    saved_at: new Date().toISOString(),
    flows,
    events,
    stored,
  };
  return { text: JSON.stringify(saved), leftOut };
}
