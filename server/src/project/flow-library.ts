import { copyFileSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { compileSource } from "@signalbox/shared/compiler/compile";
import { type Diagnostic, toDiagnostic } from "@signalbox/shared/language/diagnostics";
import { newFlowText, renameFlow } from "@signalbox/shared/language/edits/step-edits";
import { messageOf } from "@signalbox/shared/language/errors";
import { name as nameSchema } from "@signalbox/shared/language/fields";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { isObject } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { FILE_TOO_LARGE } from "@signalbox/shared/language/source";
import { withSuggestion } from "@signalbox/shared/language/suggest";
import writeFileAtomic from "write-file-atomic";
import { contentHash } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import { FlowFile, headingOf } from "./flow-file.ts";
import type { Project } from "./project.ts";

/** A longer text is left out of the list, which shows it only as a picture. */
const LISTED_TEXT_LENGTH = 30_000;

/** Reads and writes the project's flows, for the API. Between a check and its write there is no await. */
export class FlowLibrary {
  constructor(private readonly project: Project) {}

  async list() {
    await this.project.rescan();
    const rows = [...this.project.flows.byName].map(([name, flow]) => {
      const problems = this.problemsOf(name, flow);
      const { file, heading, updatedAt, text } = flow;
      return {
        name,
        file,
        description: heading.description,
        steps: heading.steps,
        problems,
        updated_at: updatedAt,
        text: text !== undefined && text.length <= LISTED_TEXT_LENGTH ? text : null,
      };
    });
    return rows.sort((left, right) => left.name.localeCompare(right.name));
  }

  async get(name: string) {
    await this.project.rescan();
    const flow = this.find(name);
    return {
      name,
      file: flow.file,
      text: flow.text ?? null,
      revision: flow.revision,
      problems: this.problemsOf(name, flow),
    };
  }

  find(name: string): FlowFile {
    const { byName } = this.project.flows;
    const flow = byName.get(name);
    if (!flow)
      throw new Refusal("not_found", withSuggestion(`The project has no flow "${name}".`, name, byName.keys()).message);
    return flow;
  }

  /** `base` is the revision that the text was made from. */
  async save(name: string, text: string, base: string) {
    await this.project.rescan();
    const { path, file, heading } = this.find(name);
    const revision = contentHash(text);
    const renamed = headingOf(parseFlowSource(text).value).name;
    const onDisk = new FlowFile(path, file).revision;
    if (onDisk !== base && onDisk !== revision)
      throw new Refusal("conflict", `${file} has changed since it was opened, so it was not overwritten.`);
    if (renamed !== undefined && renamed !== name && renamed !== heading.name) this.assertUnused(renamed);
    this.write(path, text);
    await this.project.rescan();
    return { name: [...this.project.flows.byName].find(([, flow]) => flow.path === path)?.[0] ?? name, revision };
  }

  async create(name: string, text?: string) {
    await this.project.rescan();
    return this.add(name, text === undefined ? newFlowText(name) : text);
  }

  async rename(name: string, to: string) {
    await this.project.rescan();
    const flow = this.find(name);
    if (to === name) return { name };
    this.assertUnused(to);
    const path = flow.stem.toLowerCase() === to.toLowerCase() ? flow.path : this.freePath(to);
    this.write(path, this.named(this.textOf(flow), to));
    if (path !== flow.path) rmSync(flow.path);
    await this.project.rescan();
    return { name: to };
  }

  async duplicate(name: string) {
    await this.project.rescan();
    const flow = this.find(name);
    return this.add(this.freeName(`${flow.name}_copy`), this.textOf(flow));
  }

  /** The file is kept under `.signalbox/deleted/`. */
  async remove(name: string): Promise<void> {
    await this.project.rescan();
    const { path } = this.find(name);
    const kept = this.project.privatePath("deleted");
    mkdirSync(kept, { recursive: true });
    copyFileSync(path, join(kept, `${Date.now()}-${basename(path)}`));
    rmSync(path);
    await this.project.rescan();
  }

  async import(text: string, fileName: string) {
    await this.project.rescan();
    const source = parseFlowSource(text);
    const { diagnostics } = compileSource(source, this.project.catalog);
    const isFlow = isObject(source.value) && "steps" in source.value;
    const refusal = isFlow
      ? diagnostics.find(({ code }) => code === "newer_format" || code === "too_large")
      : diagnostics[0];
    if (refusal)
      throw new Refusal(
        "bad_request",
        `${fileName}, line ${refusal.line}, column ${refusal.column}: ${refusal.message}`,
      );
    const { name } = await this.add(
      this.freeName(headingOf(source.value).name ?? fileName.replace(/\.[^.]*$/, "")),
      text,
    );
    return { name, problems: this.problemsOf(name, this.find(name)) };
  }

  private problemsOf(name: string, flow: FlowFile): Diagnostic[] {
    const { diagnostics } = flow.compile(this.project.catalog);
    if (name === flow.name || flow.heading.name === undefined) return diagnostics;
    const message = `${this.find(flow.name).file} is also called "${flow.name}", and callers get that one. Rename this flow.`;
    return [
      toDiagnostic(
        { code: "duplicate_id", message, path: ["workflow"] },
        parseFlowSource(flow.text ?? "").locate(["workflow"]),
      ),
      ...diagnostics,
    ];
  }

  private async add(name: string, text: string) {
    this.assertUnused(name);
    mkdirSync(join(this.project.folder, "flows"), { recursive: true });
    const path = this.freePath(name);
    // Text that does not parse cannot be given the name, so it goes by its file's.
    this.write(path, parseFlowSource(text).value === undefined ? text : this.named(text, name));
    await this.project.rescan();
    return { name: [...this.project.flows.byName].find(([, flow]) => flow.path === path)?.[0] ?? name };
  }

  private named(text: string, name: string): string {
    try {
      return headingOf(parseFlowSource(text).value).name === name ? text : renameFlow(text, name);
    } catch (thrown) {
      throw new Refusal("bad_request", messageOf(thrown));
    }
  }

  private textOf(flow: FlowFile): string {
    if (flow.text === undefined)
      throw new Refusal("bad_request", `${flow.file}: ${flow.compile(this.project.catalog).diagnostics[0]?.message}`);
    return flow.text;
  }

  private assertUnused(name: string): void {
    const { error } = nameSchema.safeParse(name);
    if (error) throw new Refusal("bad_request", `A flow's name ${error.issues[0]?.message}.`);
    if (this.project.flows.byName.has(name))
      throw new Refusal("conflict", `The project already has a flow "${name}". Choose another name.`);
  }

  private freeName(wanted: string): string {
    const base = [...wanted.replace(/[^\p{L}\p{M}\p{N}_-]+/gu, "_")].slice(0, LIMITS.nameLength).join("") || "flow";
    return firstFree(base, (name) => this.project.flows.byName.has(name));
  }

  private freePath(name: string): string {
    const pathOf = (stem: string) => join(this.project.folder, "flows", `${stem}.yaml`);
    // A file's name has at most 255 bytes, and a character up to four.
    return pathOf(firstFree([...name].slice(0, 50).join(""), (stem) => existsSync(pathOf(stem))));
  }

  private write(path: string, text: string): void {
    if (Buffer.byteLength(text) > LIMITS.fileBytes) throw new Refusal("payload_too_large", FILE_TOO_LARGE.message);
    try {
      writeFileAtomic.sync(path, text);
    } catch (thrown) {
      const isFull = (thrown as NodeJS.ErrnoException).code === "ENOSPC";
      throw new Refusal(
        isFull ? "storage_full" : "storage_unavailable",
        `The flow could not be written, and its file is as it was: ${messageOf(thrown)}.`,
      );
    }
  }
}

function firstFree(base: string, isTaken: (name: string) => boolean): string {
  let name = base;
  for (let number = 2; isTaken(name); number++) name = `${base.slice(0, LIMITS.nameLength - 6)}_${number}`;
  return name;
}
