import { statSync } from "node:fs";
import { basename } from "node:path";
import type { Catalog } from "@signalbox/shared/compiler/agents";
import { type Compiled, compileSource } from "@signalbox/shared/compiler/compile";
import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { name as nameSchema } from "@signalbox/shared/language/fields";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { contentHash } from "../ids.ts";
import { readText, stampOf } from "./files.ts";

export interface Heading {
  /** Undefined when the text has no usable `workflow`. */
  name?: string;
  description: string | null;
  steps: number;
}

export function headingOf(value: Json | undefined): Heading {
  const { workflow, description, steps } = isObject(value) ? value : {};
  return {
    name: nameSchema.safeParse(workflow).data,
    description: typeof description === "string" ? description : null,
    steps: Array.isArray(steps) ? steps.length : 0,
  };
}

/** One version of a flow's file. It is parsed only when something asks. */
export class FlowFile {
  readonly stamp: string;
  /** Undefined when the file cannot be read as text. */
  readonly text: string | undefined;
  readonly revision: string;
  private readonly problem: Diagnostic | undefined;
  private knownHeading: Heading | undefined;
  private compiled: { catalog: Catalog; result: Compiled } | undefined;

  /** `file` is how the path is shown. `earlierName` keeps a flow at its address while its text is broken. */
  constructor(
    readonly path: string,
    readonly file: string,
    private readonly earlierName?: string,
  ) {
    this.stamp = stampOf(path);
    ({ text: this.text, problem: this.problem } = readText(path));
    this.revision = contentHash(this.text ?? this.stamp);
  }

  get stem(): string {
    return basename(this.path).replace(/\.ya?ml$/i, "");
  }

  get heading(): Heading {
    this.knownHeading ??= headingOf(parseFlowSource(this.text ?? "").value);
    return this.knownHeading;
  }

  get name(): string {
    return this.heading.name ?? this.earlierName ?? this.stem;
  }

  /** The name, if finding it costs no parsing. */
  get knownName(): string | undefined {
    return this.knownHeading?.name ?? this.earlierName;
  }

  get updatedAt(): string {
    return new Date(statSync(this.path, { throwIfNoEntry: false })?.mtimeMs ?? 0).toISOString();
  }

  compile(catalog: Catalog): Compiled {
    if (this.problem) return { diagnostics: [this.problem] };
    if (this.compiled?.catalog !== catalog) {
      const source = parseFlowSource(this.text ?? "");
      this.knownHeading ??= headingOf(source.value);
      const { diagnostics, plan } = compileSource(source, catalog);
      this.compiled = { catalog, result: { diagnostics, plan } };
    }
    return this.compiled.result;
  }
}
