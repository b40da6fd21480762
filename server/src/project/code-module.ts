import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type Checked, check } from "@signalbox/shared/language/check";
import { type Diagnostic, toDiagnostic } from "@signalbox/shared/language/diagnostics";
import { messageOf } from "@signalbox/shared/language/errors";
import type { BuildFailure } from "esbuild";
import type { z } from "zod";
import { newSpanId } from "../ids.ts";
import { type FileDiagnostic, inFile, readText, stampOf } from "./files.ts";

const invalid = (message: string, position?: { line: number; column: number }) =>
  toDiagnostic({ code: "invalid_value", message, path: [] }, position);

const LOAD_SECONDS = 10;

/** A file that awaits something at its top level for ever would keep every other from being read. */
function importInTime(path: string): Promise<{ default?: unknown }> {
  return new Promise((resolve, reject) => {
    const late = new Error(`its top level was still waiting after ${LOAD_SECONDS} seconds.`);
    const timer = setTimeout(reject, LOAD_SECONDS * 1000, late);
    import(pathToFileURL(path).href).then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** A `.ts` file of the project. It is built and run again when it, or a file that it imports, changes. While it is broken, its last good version stands. */
export class CodeModule<Value> {
  value: Value | undefined;
  problems: FileDiagnostic[] = [];
  private stamps = new Map<string, string>();

  constructor(
    private readonly folder: string,
    readonly file: string,
    private readonly read: (defaultExport: unknown) => Checked<Value>,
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
    const built = join(this.folder, ".signalbox", `module-${newSpanId()}.mjs`);
    mkdirSync(dirname(built), { recursive: true });
    writeFileSync(built, outputFiles[0]?.contents ?? "");
    const { default: exported } = await importInTime(built).finally(() => rmSync(built, { force: true }));
    const { value, problems } = this.read(exported);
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

/** Checks a default export that must have this method. The method keeps its `this`. */
export function checkExport<Schema extends z.ZodType>(
  schema: Schema,
  exported: unknown,
  method: string,
  parameters: string,
): Checked<z.infer<Schema>> {
  const run: unknown = Object(exported)[method];
  if (typeof run === "function") return check(schema, { ...Object(exported), [method]: run.bind(exported) });
  return { problems: [invalid(`The file must default-export an object with a function ${method}(${parameters}).`)] };
}

/** Tells whether any has changed. */
export async function refreshModules(modules: Iterable<CodeModule<unknown>>): Promise<boolean> {
  let hasBuilt = false;
  for (const module of modules) hasBuilt = (await module.refresh()) || hasBuilt;
  // The bundler is a process of its own, which an idle server should not keep.
  if (hasBuilt) await (await import("esbuild")).stop();
  return hasBuilt;
}
