import { copyFileSync, existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Diagnostic, toDiagnostic } from "@signalbox/shared/language/diagnostics";
import { newFlowText, renameFlow } from "@signalbox/shared/language/edits/step-edits";
import { messageOf } from "@signalbox/shared/language/errors";
import { name as nameSchema } from "@signalbox/shared/language/fields";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { isObject } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { withSuggestion } from "@signalbox/shared/language/suggest";
import { contentHash } from "../ids.ts";
import { Refusal } from "../refusal.ts";
import { inFile } from "./files.ts";
import { exportBundle, missingIn, reach, textOf } from "./flow-export.ts";
import { FlowFile, headingOf } from "./flow-file.ts";
import { importable, planBundle, receive } from "./flow-import.ts";
import { firstFree, keepCopy, writeWhole } from "./flow-writing.ts";
import type { Project } from "./project.ts";
import { testFileOf } from "./test-files.ts";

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

  /** An open page gives its `file` too, and so follows a flow whose name is changed in the text. */
  async get(wanted: string, knownFile?: string) {
    await this.project.rescan();
    const name = this.nameIn(knownFile) ?? wanted;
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
  async save(wanted: string, text: string, base: string, knownFile?: string) {
    await this.project.rescan();
    const name = this.nameIn(knownFile) ?? wanted;
    const { path, file, heading } = this.find(name);
    const revision = contentHash(text);
    const renamed = headingOf(parseFlowSource(text).value).name;
    const onDisk = new FlowFile(path, file).revision;
    if (onDisk !== base && onDisk !== revision)
      throw new Refusal("conflict", `${file} has changed since it was opened, so it was not overwritten.`);
    if (renamed !== undefined && renamed !== name && renamed !== heading.name)
      this.assertUnused(renamed, "bad_request");
    writeWhole(path, text);
    await this.project.rescan();
    return { name: this.nameIn(file) ?? name, revision };
  }

  async create(name: string, text?: string) {
    await this.project.rescan();
    return this.add(name, text === undefined ? newFlowText(name) : text);
  }

  /** Stores a page's unsaved text under a free name, whatever state it is in. */
  async keep(name: string, text: string) {
    await this.project.rescan();
    return this.add(this.freeName(name), text);
  }

  async rename(name: string, to: string) {
    await this.project.rescan();
    const flow = this.find(name);
    if (to === name) return { name };
    this.assertUnused(to);
    const path = flow.stem.toLowerCase() === to.toLowerCase() ? flow.path : this.freePath(to);
    writeWhole(path, this.named(textOf(flow, this.project), to));
    if (path !== flow.path) {
      const tests = testFileOf(flow);
      const place = testFileOf({ path, file: path });
      // Tests that no flow had may be in the way.
      if (tests.exists && place.exists) keepCopy(this.project, place.path);
      if (tests.exists) renameSync(tests.path, place.path);
      rmSync(flow.path);
    }
    await this.project.rescan();
    return { name: to };
  }

  async duplicate(name: string) {
    await this.project.rescan();
    const flow = this.find(name);
    const copy = await this.add(this.freeName(`${flow.name}_copy`), textOf(flow, this.project));
    const tests = testFileOf(flow);
    const place = testFileOf(this.find(copy.name));
    if (tests.exists && !place.exists) copyFileSync(tests.path, place.path);
    return copy;
  }

  /** The file and its tests are kept under `.signalbox/deleted/`. */
  async remove(name: string): Promise<void> {
    await this.project.rescan();
    const flow = this.find(name);
    const paths = [flow.path, testFileOf(flow).path].filter(existsSync);
    for (const path of paths) keepCopy(this.project, path);
    for (const path of paths) rmSync(path);
    await this.project.rescan();
  }

  /** A flow whose name is taken gets a free one, unless it is to replace the other. */
  async import(text: string, fileName: string, replace = false) {
    await this.project.rescan();
    const given = headingOf(importable(text, fileName)).name;
    const present = replace && given !== undefined ? this.project.flows.byName.get(given)?.file : undefined;
    if (given !== undefined && present)
      return this.arrived(given, receive(this.project, [{ file: present, text, present }], true));
    const { name } = await this.add(this.freeName(given ?? fileName.replace(/\.[^.]*$/, "")), text);
    const report = await this.arrived(name, { added: [this.find(name).file], replaced: [] });
    return { ...report, renamed_from: given !== undefined && given !== name ? given : null };
  }

  async importBundle(zip: Uint8Array, replace: boolean) {
    await this.project.rescan();
    const { name, arrivals } = planBundle(this.project, zip);
    return this.arrived(name, receive(this.project, arrivals, replace));
  }

  async bundle(name: string) {
    await this.project.rescan();
    return exportBundle(this.project, this.find(name));
  }

  private async arrived(name: string, files: { added: string[]; replaced: string[] }) {
    await this.project.rescan();
    const isNew = ({ file }: { file: string }) => files.added.includes(file) || files.replaced.includes(file);
    const flows = [...this.project.flows.byName].filter(([each, flow]) => each === name || isNew(flow));
    const { needs } = reach(
      this.project,
      flows.map(([, flow]) => flow),
    );
    const problems = [
      ...flows.flatMap(([each, flow]) => inFile(flow.file, this.problemsOf(each, flow))),
      ...this.project.agents.problems.filter(isNew),
    ];
    return { name, renamed_from: null as string | null, ...files, missing: missingIn(this.project, needs), problems };
  }

  private nameIn(file: string | undefined): string | undefined {
    return [...this.project.flows.byName].find(([, flow]) => flow.file === file)?.[0];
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
    const path = this.freePath(name);
    // Text that is no map cannot be given the name, so it goes by its file's.
    writeWhole(path, isObject(parseFlowSource(text).value) ? this.named(text, name) : text);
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

  private assertUnused(name: string, code: Refusal["code"] = "conflict"): void {
    const { error } = nameSchema.safeParse(name);
    if (error) throw new Refusal("bad_request", `A flow's name ${error.issues[0]?.message}.`);
    if (this.project.flows.byName.has(name))
      throw new Refusal(code, `The project already has a flow "${name}". Choose another name.`);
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
}
