import { z } from "zod";
import { messageOf } from "../language/errors.ts";
import type { JournalEvent } from "../language/events.ts";
import { LIMITS } from "../language/limits.ts";
import { t } from "../language/words.ts";
import { eventSchemas, otherEvent } from "./event-schemas.ts";

export const SAVED_RUN = { format: 1, bytes: 128 * 2 ** 20, events: 1_000_000, depth: 1000 } as const;

/** A whole trace as one JSON file, for a bug report. Only a browser ever opens one, so it can never be resumed. */
export interface SavedRun {
  signalbox_run: number;
  run_id: string;
  trace_id: string;
  saved_at: string;
  /** The texts of the flows that ran, by revision. */
  flows: Record<string, string>;
  events: JournalEvent[];
  /** Large payloads and files in base64, by the hash that the events know them by. */
  stored: Record<string, string>;
}

const fileSchema = z.object({
  signalbox_run: z.int(),
  run_id: z.string(),
  trace_id: z.string().length(32),
  saved_at: z.iso.datetime(),
  flows: z.record(z.string(), z.string().max(LIMITS.fileBytes)),
  events: z.array(z.unknown()).max(SAVED_RUN.events),
  stored: z.record(z.string(), z.string()),
});

const damaged = (place: string, fault: string) => new Error(t`This saved run is damaged at ${place}: ${fault}`);

function checked(schema: z.ZodType, data: unknown, path: (string | number)[]): void {
  const issue = schema.safeParse(data).error?.issues[0];
  if (issue) throw damaged([...path, ...issue.path].join("."), issue.message);
}

function nestsTooDeep(value: unknown, levels: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => nestsTooDeep(inner, levels - 1));
}

/** Readers walk from span to span, so those must form a tree of bounded depth. */
function checkEvents({ events, flows, run_id }: SavedRun): void {
  const depths = new Map<string, number>();
  const runs = new Set<string>();
  for (const [index, event] of events.entries()) {
    const place = `events.${index}`;
    if (nestsTooDeep(event, LIMITS.nesting + 10)) throw damaged(place, t`It is nested too deeply.`);
    checked(eventSchemas.get(event?.type) ?? otherEvent, event, [place]);
    if (event.type === "run_started") {
      if (!Object.hasOwn(flows, event.revision)) throw damaged(place, t`The flow that ran is missing.`);
      if (runs.has(event.run)) throw damaged(place, t`A run starts twice.`);
      runs.add(event.run);
    }
    if (event.type === "step_started" && event.from.some((sender) => !depths.has(sender)))
      throw damaged(place, t`A step starts before its sender.`);
    const isCall = event.type === "call_started" || event.type === "work_started";
    if (!isCall && event.type !== "run_started" && event.type !== "step_started") continue;
    if (depths.has(event.span) && event.type === "work_started") continue;
    if (depths.has(event.span)) throw damaged(place, t`A span starts twice.`);
    const parent = isCall ? event.parent : event.type === "run_started" ? event.parent?.span : `run ${event.run}`;
    const depth = (depths.get(parent ?? "") ?? 0) + 1;
    if (depth > SAVED_RUN.depth) throw damaged(place, t`It is nested too deeply.`);
    depths.set(event.span, depth);
    if (event.type === "run_started") depths.set(`run ${event.run}`, depth);
  }
  if (!runs.has(run_id)) throw damaged("run_id", t`No event starts this run.`);
}

export function checkSavedSize(bytes: number): void {
  if (bytes > SAVED_RUN.bytes) throw new Error(t`A saved run can be at most ${SAVED_RUN.bytes / 2 ** 20} MiB.`);
}

/** Throws an Error that says what is wrong with the file. */
export function readSavedRun(text: string): SavedRun {
  let file: SavedRun | null;
  try {
    file = JSON.parse(text);
  } catch (thrown) {
    throw new Error(t`This is not a saved run, which is JSON in UTF-8: ${messageOf(thrown)}`);
  }
  if (typeof file?.signalbox_run !== "number")
    throw new Error(t`This is not a saved run. Make one with "Save the run" on a run's page.`);
  if (file.signalbox_run > SAVED_RUN.format)
    throw new Error(
      t`This run was saved in format ${file.signalbox_run}, and this release reads up to ${SAVED_RUN.format}. Upgrade Signalbox.`,
    );
  checked(fileSchema, file, []);
  checkEvents(file);
  return file;
}
