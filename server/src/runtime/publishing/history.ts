import { setImmediate as nextTurn } from "node:timers/promises";
import { renameFlow } from "@signalbox/shared/language/edits/step-edits";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { sortableId } from "../../ids.ts";
import { type FlowFile, headingOf } from "../../project/flow-file.ts";
import { FlowLibrary } from "../../project/flow-library.ts";
import { Refusal } from "../../refusal.ts";
import { WriteFailure } from "../../store/database.ts";
import { type FlowEdit, FlowEdits } from "../../store/flow-edits.ts";
import type { Runtime } from "../runtime.ts";
import { continues, surplus } from "./grouping.ts";

type Author = Pick<FlowEdit, "source" | "edited_by">;

const ON_DISK: Author = { source: "disk", edited_by: null };
const DELETED_FLOW_MS = 90 * 86_400_000;

/** Records how the flows' files change, through the API or on disk. */
export class FlowHistory {
  private readonly edits: FlowEdits;
  /** The revision of each file that is known to be recorded. */
  private recorded: Map<string, string> | undefined;
  private turn: Promise<unknown> = Promise.resolve();
  private isClosed = false;
  private readonly onChange = () => void this.catchUp();

  constructor(private readonly runtime: Runtime) {
    this.edits = new FlowEdits(runtime.store.database);
  }

  private get project() {
    return this.runtime.gateway.services.project;
  }

  watch(): void {
    this.project.changes.on("change", this.onChange);
    this.onChange();
  }

  async close(): Promise<void> {
    this.isClosed = true;
    this.project.changes.off("change", this.onChange);
    await this.turn;
  }

  /** Records what has changed on disk. */
  catchUp(): Promise<void> {
    return this.inTurn(() => this.logging(this.recordDisk()));
  }

  /** Makes a change to a flow, and records it as someone's. `renamed` is the flow's name before. */
  during<Result extends { name: string }>(
    author: Author,
    change: () => Promise<Result>,
    renamed?: string,
  ): Promise<Result> {
    return this.inTurn(async () => {
      const { project } = this;
      await project.rescan();
      await this.logging(this.recordDisk());
      const from = renamed === undefined ? undefined : project.flows.byName.get(renamed)?.file;
      const result = await change();
      const flow = project.flows.byName.get(result.name);
      if (flow && from && from !== flow.file) await this.logging(this.edits.move(from, flow.file));
      if (flow) await this.logging(this.record(flow, author));
      return result;
    });
  }

  /** Newest first. A flow that was deleted still has its history. */
  async list(name: string): Promise<FlowEdit[]> {
    await this.project.refresh();
    await this.catchUp();
    const file = this.project.flows.byName.get(name)?.file ?? (await this.orphan(name));
    return file === undefined ? [] : this.edits.of(file);
  }

  async text(id: string): Promise<string> {
    const text = await this.edits.text(id);
    if (text === undefined) throw new Refusal("not_found", "That revision is no longer in the history.");
    return text;
  }

  /** Makes an earlier text the file's, as a new edit. The flow keeps its present name. `base` is null if it had no file. */
  restore(name: string, text: string, base: string | null, by: string | null) {
    const flows = new FlowLibrary(this.project);
    const earlierName = headingOf(parseFlowSource(text).value).name ?? name;
    return this.during({ source: "restore", edited_by: by }, () =>
      base === null
        ? flows.create(name, text)
        : flows.save(name, earlierName === name ? text : renameFlow(text, name), base),
    );
  }

  private inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }

  /** A file is saved even while the database takes nothing. The next change records it. */
  private logging(recording: Promise<void>): Promise<void> {
    return recording.catch((thrown) =>
      this.runtime.logger.warn({ err: thrown }, "A flow's history could not be written."),
    );
  }

  private hasFile(file: string): boolean {
    return this.project.flows.all.some((flow) => flow.file === file);
  }

  /** The file that a flow of this name had before it was deleted or moved. */
  private async orphan(name: string): Promise<string | undefined> {
    return (await this.edits.newest(name)).find(({ file }) => !this.hasFile(file))?.file;
  }

  private async recordDisk(): Promise<void> {
    if (!this.recorded) {
      const newest = await this.edits.newest();
      for (const { file, ended_at } of newest)
        if (ended_at < this.runtime.clock.now() - DELETED_FLOW_MS && !this.hasFile(file))
          await this.edits.remove((await this.edits.of(file)).map(({ id }) => id));
      this.recorded = new Map(newest.map(({ file, revision }) => [file, revision]));
    }
    for (const flow of this.project.flows.all) {
      if (this.isClosed || this.recorded.get(flow.file) === flow.revision) continue;
      await this.record(flow, ON_DISK);
      await nextTurn();
    }
  }

  private async record(flow: FlowFile, author: Author): Promise<void> {
    try {
      if (flow.text !== undefined) await this.write(flow, flow.text, author);
    } catch (thrown) {
      if (!(thrown instanceof WriteFailure && thrown.reason === "conflict")) throw thrown;
      return this.record(flow, author);
    }
    this.recorded?.set(flow.file, flow.revision);
  }

  private async write({ file, name, revision }: FlowFile, text: string, author: Author): Promise<void> {
    const { edits, runtime } = this;
    let earlier = await edits.of(file);
    const movedFrom = earlier.length === 0 ? await this.orphan(name) : undefined;
    if (movedFrom !== undefined) {
      await edits.move(movedFrom, file);
      this.recorded?.delete(movedFrom);
      earlier = await edits.of(file);
    }
    const [last, before] = earlier;
    if (last?.revision === revision) {
      // Another server on this folder saw the save first, and could not know whose it was.
      const wasOurs = author !== ON_DISK && this.recorded?.get(file) !== revision && last.source === "disk";
      return wasOurs ? edits.amend(last.id, author) : undefined;
    }
    // Edits are ordered by this, and servers' clocks differ.
    const now = Math.max(runtime.clock.now(), (last?.began_at ?? 0) + 1);
    const edit = {
      ...author,
      id: sortableId(),
      file,
      flow: name,
      revision,
      saves: 1,
      bytes: Buffer.byteLength(text),
      began_at: now,
      ended_at: now,
    };
    if (last && before && continues(last, edit) && !(await runtime.publications.stored.has(last.flow, last.revision))) {
      if (before.revision === revision) return edits.remove([last.id]);
      return edits.amend(last.id, {
        flow: name,
        revision,
        text,
        bytes: edit.bytes,
        ended_at: now,
        saves: last.saves + 1,
      });
    }
    await edits.add(edit, text, last);
    const dropped = surplus([edit, ...earlier]);
    if (dropped.length > 0) await edits.remove(dropped.map(({ id }) => id));
  }
}
