import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { FIGURES } from "@signalbox/shared/language/health";
import { type Json, jsonEqual } from "@signalbox/shared/language/json";
import { z } from "zod";
import { listAgents } from "../../gateway/remote/listing.ts";
import { targetName } from "../../project/gateway-settings.ts";
import { type Entry, SettingsEditor } from "../../project/settings-editor.ts";
import { periodQuery } from "../rest/health.ts";
import { procedure, router, type TrpcContext } from "./base.ts";

/** However many letters die, they are counted no more often than this. */
const QUIET_MS = 400;

/** Null removes a setting, and one that is left out stays. The settings' own schema judges the rest, in its own words. */
const setting = z.union([z.string().max(100), z.number(), z.boolean()]).nullish();
const thresholds = z.partialRecord(z.enum(FIGURES), setting);
const patience = { for: setting, recover_after: setting };

const change = z.strictObject({
  alerts: z.partialRecord(z.enum([...FIGURES, "for", "recover_after"]), setting).optional(),
  degrade: z
    .strictObject({ level: setting, level_1: thresholds, level_2: thresholds, level_3: thresholds, ...patience })
    .partial()
    .optional(),
  agents: z
    .record(
      targetName,
      z
        .strictObject({
          paused: setting,
          concurrency: setting,
          weights: z.record(z.string().max(100), setting),
          alerts: thresholds,
        })
        .partial(),
    )
    .optional(),
});

function entriesOf(value: unknown, path: string[]): Entry[] {
  if (value === undefined) return [];
  if (value === null || typeof value !== "object") return [{ path, value: (value ?? undefined) as Json | undefined }];
  return Object.entries(value).flatMap(([key, inner]) => entriesOf(inner, [...path, key]));
}

const detailOf = (settings: unknown) =>
  Object.fromEntries(entriesOf(settings, []).map(({ path, value }) => [path.join("."), value ?? null]));

async function summaryOf({ runtime: { health, store } }: TrpcContext) {
  const { level, is_by_hand } = health.degrade;
  const [newest] = await store.deadLetters.list({}, 1);
  return { level, is_by_hand, dead_letters: await store.deadLetters.count(), newest_letter: newest?.id ?? null };
}

export const healthRouter = router({
  report: procedure.query(async ({ ctx: { runtime, project } }) => {
    const { agents, ...report } = await runtime.health.report();
    const versions = new Map(
      listAgents(runtime).map(({ name, source, instances }) => [
        name,
        source === "remote" ? instances.map(({ version }) => version) : [],
      ]),
    );
    return {
      ...report,
      agents: agents.map((agent) => ({ ...agent, versions: versions.get(agent.name) ?? [] })),
      settings: project.settings.gateway,
      problems: project.setupProblems,
    };
  }),

  history: procedure.input(periodQuery).query(({ ctx, input }) => ctx.runtime.health.history(input.period)),

  change: procedure.input(change).mutation(async ({ ctx: { project, runtime, audit }, input }) => {
    await new SettingsEditor(project).changeGateway(entriesOf(input, []));
    runtime.events.emit("change");
    const { agents = {}, degrade: { level, ...degrade } = {}, alerts } = input;
    if (level !== undefined) await audit("degrade.set", level === null ? "automatic" : String(level));
    for (const [name, settings] of Object.entries(agents)) await audit("agent.changed", name, detailOf(settings));
    const thresholds = detailOf({ alerts, degrade });
    if (Object.keys(thresholds).length > 0) await audit("thresholds.changed", "gateway", thresholds);
  }),

  /** What every page shows, at once and then whenever it changes. */
  summary: procedure.subscription(async function* ({ ctx, signal }) {
    const { events } = ctx.runtime;
    let told: Json | undefined;
    while (!signal?.aborted) {
      const changed = once(events, "change", { signal }).catch(() => {});
      const summary = await summaryOf(ctx);
      if (told === undefined || !jsonEqual(summary, told)) yield summary;
      told = summary;
      await Promise.all([changed, sleep(QUIET_MS)]);
    }
  }),
});
