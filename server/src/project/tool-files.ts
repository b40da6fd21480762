import { join } from "node:path";
import type { Checked } from "@signalbox/shared/language/check";
import { type Problem, toDiagnostic } from "@signalbox/shared/language/diagnostics";
import { anyJson, NAME_PATTERN } from "@signalbox/shared/language/fields";
import { schemaProblems } from "@signalbox/shared/language/input";
import type { JsonObject } from "@signalbox/shared/language/json";
import { nearest } from "@signalbox/shared/language/suggest";
import { z } from "zod";
import { CodeModule, checkExport, refreshModules } from "./code-module.ts";
import { type FileDiagnostic, inFile, namesIn } from "./files.ts";
import { toolFields } from "./tool-settings.ts";

const TOOL_FILE = /^(.+)(?<!\.(?:test|spec|d))\.ts$/i;

export interface ToolContext {
  signal: AbortSignal;
  /** The same each time this call is made again, so it can be an idempotency key. */
  id: string;
  /** The W3C header that makes an outgoing call a child of this call's span. */
  traceparent: string;
  log(...values: unknown[]): void;
  /** A secret of the project. Throws if there is none of that name. */
  secret(name: string): string;
}

type Run = (args: JsonObject, context: ToolContext) => unknown;

const SCHEMA_RULE = 'must be a JSON Schema, such as { type: "object", properties: { … } }';

/** A bare map of parameters is a valid schema too, but one that checks nothing. */
const isSchema = (schema: JsonObject) =>
  Object.keys(schema).length === 0 ||
  ["type", "properties", "$ref", "allOf", "anyOf", "oneOf"].some((key) => key in schema);

// Loose, since a tool may keep helpers and state on the object that it exports.
const moduleSchema = z.looseObject({
  description: z.string().default(""),
  parameters: z
    .record(z.string(), anyJson, { error: SCHEMA_RULE })
    .refine(isSchema, SCHEMA_RULE)
    .refine(({ type = "object" }) => type === "object", "must be a JSON Schema of type object")
    .default({ properties: {} })
    .transform((schema): JsonObject => ({ type: "object", ...schema })),
  approval: z.boolean().optional(),
  ...toolFields,
  run: z.custom<Run>(),
});

export type CodeTool = z.infer<typeof moduleSchema>;

/** A tool that lost one of these to a slip, or to another library's name for it, would run unguarded. */
const GUARDS = ["approval", "parameters", "concurrency", "max_payload_size"];

function meantKey(key: string): string | undefined {
  if (/^(needs|requires?)_?approval$/i.test(key)) return "approval";
  return /^input_?schema$/i.test(key) ? "parameters" : nearest(key, GUARDS);
}

function misspeltKeys(exported: object): Problem[] {
  return Object.keys(exported).flatMap((key) => {
    const meant = meantKey(key);
    if (!meant || meant in exported) return [];
    return { code: "unknown_key", message: `A tool has no key "${key}". Did you mean "${meant}"?`, path: [] };
  });
}

function checkTool(exported: unknown): Checked<CodeTool> {
  const checked = checkExport(moduleSchema, exported, "run", "args, context");
  const problems = checked.problems ?? [
    ...misspeltKeys(Object(exported)),
    ...schemaProblems(checked.value.parameters, ["parameters"]),
  ];
  return problems.length > 0 ? { problems } : checked;
}

/** The project's `tools/` folder. */
export class ToolFiles {
  private byName = new Map<string, CodeModule<CodeTool>>();
  private misnamed: FileDiagnostic[] = [];

  /** Without `runsCode`, tools are known only by name. */
  constructor(
    private readonly folder: string,
    private readonly runsCode: boolean,
  ) {}

  get problems(): FileDiagnostic[] {
    return [...this.misnamed, ...[...this.byName.values()].flatMap((tool) => tool.problems)];
  }

  get names(): string[] {
    return [...this.byName.keys()];
  }

  file(name: string): CodeModule<CodeTool> | undefined {
    return this.byName.get(name);
  }

  async refresh(): Promise<boolean> {
    const found = new Map<string, CodeModule<CodeTool>>();
    const misnamed: FileDiagnostic[] = [];
    for (const fileName of namesIn(join(this.folder, "tools"))) {
      // Some systems store a file's name with its accents taken apart.
      const name = TOOL_FILE.exec(fileName)?.[1]?.normalize();
      if (name === undefined) continue;
      const file = `tools/${fileName}`;
      const known = this.byName.get(name);
      const message = "A tool is named after its file, in letters, digits, _ and -. Rename this file.";
      if (NAME_PATTERN.test(name))
        found.set(name, known?.file === file ? known : new CodeModule(this.folder, file, checkTool));
      else misnamed.push(...inFile(file, [toDiagnostic({ code: "invalid_value", message, path: [] })]));
    }
    const listing = (names: Iterable<string>, faults: FileDiagnostic[]) =>
      [...names, ...faults.map(({ file }) => file)].join();
    const hasChanged = listing(found.keys(), misnamed) !== listing(this.names, this.misnamed);
    const hasBuilt = this.runsCode && (await refreshModules(found.values()));
    this.byName = found;
    this.misnamed = misnamed;
    return hasChanged || hasBuilt;
  }
}
