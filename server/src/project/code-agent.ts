import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { check } from "@signalbox/shared/language/check";
import { type Diagnostic, toDiagnostic } from "@signalbox/shared/language/diagnostics";
import { messageOf } from "@signalbox/shared/language/errors";
import type { JsonObject } from "@signalbox/shared/language/json";
import type { Message } from "@signalbox/shared/language/message";
import { agentSchema } from "@signalbox/shared/language/schema";
import type { BuildFailure } from "esbuild";
import { z } from "zod";
import { newSpanId } from "../ids.ts";
import { type FileDiagnostic, inFile, readText, stampOf } from "./files.ts";

export interface AgentContext {
  signal: AbortSignal;
  attempt: number;
  /** The step's `with`, rendered. */
  settings: JsonObject;
  log(...values: unknown[]): void;
  /** Shows part of the work as a span. `work` gets a context whose logs and spans go beneath it. */
  span<Result>(name: string, work: (context: AgentContext) => Result): Promise<Awaited<Result>>;
}

type Handle = (message: Message, context: AgentContext) => unknown;

// Loose, since an agent may keep helpers and state on the object that it exports.
const moduleSchema = agentSchema
  .omit({ kind: true, with: true })
  .extend({ handle: z.custom<Handle>((value) => typeof value === "function", "must be a function") })
  .loose();

export type CodeAgent = z.infer<typeof moduleSchema>;

const invalid = (message: string, position?: { line: number; column: number }) =>
  toDiagnostic({ code: "invalid_value", message, path: [] }, position);

/** `agents/NAME.ts`. It is built and run again when it, or a file that it imports, changes. While it is broken, its last good version stands. */
export class CodeAgentFile {
  value: CodeAgent | undefined;
  problems: FileDiagnostic[] = [];
  private stamps = new Map<string, string>();

  constructor(
    private readonly folder: string,
    readonly file: string,
  ) {}

  async refresh(): Promise<boolean> {
    if (this.stamps.size > 0 && [...this.stamps].every(([path, stamp]) => stampOf(path) === stamp)) return false;
    const path = join(this.folder, this.file);
    this.stamps = new Map([path, ...this.stamps.keys()].map((input) => [input, stampOf(input)]));
    const { problem } = readText(path);
    this.problems = inFile(
      this.file,
      problem ? [problem] : await this.load(path).catch((thrown) => this.explain(thrown)),
    );
    return true;
  }

  private async load(path: string): Promise<Diagnostic[]> {
    const { build } = await import("esbuild");
    const { outputFiles, metafile } = await build({
      entryPoints: [path],
      absWorkingDir: this.folder,
      bundle: true,
      packages: "external",
      platform: "node",
      format: "esm",
      target: `node${process.versions.node}`,
      define: {
        "import.meta.url": JSON.stringify(pathToFileURL(path)),
        "import.meta.dirname": JSON.stringify(dirname(path)),
      },
      write: false,
      metafile: true,
      logLevel: "silent",
    });
    for (const input of Object.keys(metafile.inputs)) this.watch(input);

    // It is run from inside the project so that it finds the project's packages, and under a new name so that Node loads it afresh.
    const built = join(this.folder, ".signalbox", `agent-${newSpanId()}.mjs`);
    mkdirSync(dirname(built), { recursive: true });
    writeFileSync(built, outputFiles[0]?.contents ?? "");
    const { default: exported } = await import(pathToFileURL(built).href).finally(() => rmSync(built, { force: true }));
    if (typeof exported?.handle !== "function")
      return [invalid("The file must default-export an object with a function handle(message, context).")];
    const { value, problems } = check(moduleSchema, { ...exported, handle: exported.handle.bind(exported) });
    if (value) this.value = value;
    return (problems ?? []).map(({ message }) => invalid(message));
  }

  private watch(input: string): void {
    const path = resolve(this.folder, input);
    if (!this.stamps.has(path)) this.stamps.set(path, stampOf(path));
  }

  private explain(thrown: unknown): Diagnostic[] {
    const errors = (thrown as Partial<BuildFailure> | undefined)?.errors;
    if (!Array.isArray(errors)) return [invalid(`The file failed as it was loaded: ${messageOf(thrown)}`)];
    return errors.map(({ text, location }) => {
      if (!location) return invalid(`${text}.`);
      this.watch(location.file);
      return location.file === this.file
        ? invalid(`${text}.`, { line: location.line, column: location.column + 1 })
        : invalid(`${location.file}:${location.line}: ${text}.`);
    });
  }
}
