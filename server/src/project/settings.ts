import { locateProblems } from "@signalbox/shared/compiler/compile";
import { check } from "@signalbox/shared/language/check";
import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { jsonObject, name, positiveDuration } from "@signalbox/shared/language/fields";
import { meaningfulKeys } from "@signalbox/shared/language/flow-source";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { modelSchema } from "@signalbox/shared/language/model-settings";
import { limitsSchema, pacingFields } from "@signalbox/shared/language/schema";
import { parseSource } from "@signalbox/shared/language/source";
import { z } from "zod";
import { isHostEntry } from "../network/host-list.ts";
import { clusterSchema } from "./cluster-settings.ts";
import { gatewaySchema } from "./gateway-settings.ts";
import { mcpServerSchema } from "./mcp-settings.ts";
import { LOG_LEVELS, telemetrySchema } from "./telemetry-settings.ts";

const SIZE = /^(\d+(?:\.\d+)?) ?(KB|MB|GB|TB)$/i;
const SIZE_RULE = "must be a size, such as 500MB or 2GB";

export function parseSize(size: string): number {
  const [, amount, unit = ""] = SIZE.exec(size) ?? [];
  return Number(amount) * 1024 ** (["KB", "MB", "GB", "TB"].indexOf(unit.toUpperCase()) + 1);
}

const holdsNoSecret = (vars: unknown) => !/\{\{-?\s*secrets\b/.test(JSON.stringify(vars));

const hosts = z.array(z.string().refine(isHostEntry, "must be a host, host:port, *.suffix or an address range"));

const keptFor = z.union([z.literal("forever"), positiveDuration], {
  error: "must be a duration, such as 30d, or forever",
});

export const settingsSchema = z.strictObject({
  models: z.record(name, modelSchema).default({}).describe("Chat, embedding and rerank models, by name."),
  mcp_servers: z.record(name, mcpServerSchema).default({}).describe("Servers whose tools can be called, by name."),
  vars: jsonObject
    .refine(holdsNoSecret, "are stored with each run, so they cannot hold a secret")
    .default({})
    .describe("Values for {{ vars.NAME }}. They are stored with each run, so they cannot hold secrets."),
  limiters: z.record(name, z.strictObject(pacingFields)).default({}).describe("Named pairs of { concurrency, rate }."),
  limits: limitsSchema.optional().describe("Defaults for each flow's limits."),
  gateway: gatewaySchema,
  cluster: clusterSchema,
  network: z
    .strictObject({
      allow: hosts
        .nullish()
        .describe("Private hosts that a message may send a call to: host, host:port, *.suffix or an address range."),
      use_proxy: z
        .boolean()
        .optional()
        .describe("With true, calls to written and allowed hosts heed HTTP_PROXY, HTTPS_PROXY and NO_PROXY."),
    })
    .default({}),
  secrets: z
    .record(z.string(), z.strictObject({ hosts }))
    .default({})
    .describe(
      "For each secret, { hosts }: the only hosts that it is sent to. A model's key is bound to its host without this.",
    ),
  storage: z
    .strictObject({
      retention: keptFor.default("30d").describe("How long a run is kept after it has ended."),
      conversations: keptFor.default("forever").describe("How long each message of a model's conversation is kept."),
      sync: z.enum(["normal", "full"]).default("normal").describe("With full, each commit waits for the disk."),
      max_size: z
        .string({ error: SIZE_RULE })
        .regex(SIZE, SIZE_RULE)
        .optional()
        .describe("A size such as 20GB. At that size, new runs are refused."),
    })
    .prefault({}),
  telemetry: telemetrySchema.default({}).describe("Where traces are sent."),
  log_level: z.enum(LOG_LEVELS).default("info").describe("SIGNALBOX_LOG_LEVEL wins over it."),
  public_url: z
    .url({ protocol: /^https?$/, error: "must be an address, such as https://flows.example.com" })
    .optional()
    .describe("The address behind a proxy. It can also be set as SIGNALBOX_PUBLIC_URL."),
});

export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS = settingsSchema.parse({});

/** An empty key counts as left out, except where null is a value: in vars, and in a model's extra body. */
function withoutEmptyKeys(value: Json): Json {
  if (!isObject(value)) return value;
  const kept = Object.entries(value).filter(([, entry]) => entry !== null);
  return Object.fromEntries(
    kept.map(([key, entry]) => [key, key === "vars" || key === "body" ? entry : withoutEmptyKeys(entry)]),
  );
}

export function parseSettings(text: string): { value?: Settings; diagnostics: Diagnostic[] } {
  const source = parseSource(text);
  if (source.value === undefined) return { diagnostics: source.diagnostics };
  const { value, problems = [] } = check(settingsSchema, withoutEmptyKeys(meaningfulKeys(source.value ?? {})));
  return { value, diagnostics: locateProblems(source, problems) };
}
