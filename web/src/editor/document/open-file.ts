import { messageOf } from "@signalbox/shared/language/errors";
import { createStore, type StoreApi } from "zustand";
import { canEdit } from "../../api/caller.ts";
import { onFilesChanged } from "../../api/changes.ts";
import { client, errorCode, type FlowFile } from "../../api/client.ts";
import { createDocument, type DocumentStore, type Language } from "./document.ts";
import { type Clash, merge } from "./merge.ts";

const SAVE_AFTER_MS = 400;
const RETRY_AFTER_MS = 3000;

export type SaveState =
  | { status: "saved" | "saving" }
  /** Edits to a live file, which wait to be applied. */
  | { status: "held" }
  | { status: "failed"; reason: string }
  /** The file has changed in the same places as unsaved edits, or is gone. Nothing is written until the user has chosen. */
  | { status: "conflict"; clashes: Clash[] }
  | { status: "gone" };

type OnDisk = Pick<FlowFile, "name" | "file" | "text" | "revision">;

/** Where one kind of file is kept. */
export interface Shelf {
  language?: Language;
  /** Its files take effect as they are written, so only `flush` writes them: a half-typed edit may well be valid. */
  isLive?: boolean;
  get(place: { name: string; file: string }): Promise<OnDisk>;
  save(edit: { name: string; file: string; text: string; base: string }): Promise<{ name: string; revision: string }>;
}

const FLOWS: Shelf = { get: (place) => client.flows.get.query(place), save: (edit) => client.flows.save.mutate(edit) };

/** Files with edits that are not on disk. They outlive their page, so leaving it loses nothing. */
const unsaved = new Set<OpenFile>();

window.addEventListener("beforeunload", (event) => {
  for (const file of unsaved) file.autosave();
  if (unsaved.size > 0) event.preventDefault();
});

export const unsavedFiles = (shelf: Shelf) => [...unsaved].filter((file) => file.shelf === shelf);
export const unsavedFile = (name: string, shelf = FLOWS) => unsavedFiles(shelf).find((file) => file.name === name);

/** Keeps a document and its file in step: edits are saved after a pause, and changes on disk are merged in. */
export class OpenFile {
  readonly document: DocumentStore;
  readonly state = createStore<SaveState>(() => ({ status: "saved" }));
  /** The name changes when `workflow` does, here or on disk. */
  readonly naming: StoreApi<{ name: string }>;
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Reads and saves take turns, so that an old answer never overtakes a new one. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    private disk: { name: string; file: string; text: string; revision: string },
    readonly shelf = FLOWS,
  ) {
    this.naming = createStore(() => ({ name: disk.name }));
    this.document = createDocument(disk.text, false, shelf.language, !canEdit());
    this.document.subscribe(({ text }, before) => text !== before.text && this.settle());
  }

  get name(): string {
    return this.disk.name;
  }

  private get dirty(): boolean {
    return this.document.getState().text !== this.disk.text;
  }

  private get blocked(): boolean {
    return ["conflict", "gone"].includes(this.state.getState().status);
  }

  /** Follows the disk until the returned function is called. */
  watch(): () => void {
    const look = () => void this.inTurn(() => this.readDisk());
    const stop = onFilesChanged(look);
    look();
    return () => {
      stop();
      this.autosave();
    };
  }

  autosave(): void {
    if (!this.shelf.isLive) void this.flush();
  }

  /** Saves now, and tells whether the file holds the document. */
  async flush(): Promise<boolean> {
    await this.inTurn(() => this.save());
    // A merge leaves a new text to be saved.
    if (this.state.getState().status === "saving") await this.inTurn(() => this.save());
    return !this.dirty && !this.blocked;
  }

  /** Shows what the file holds. The unsaved edits are one undo away. */
  async revert(): Promise<void> {
    await this.inTurn(async () => this.take(await this.fetch(), this.document.getState().type));
  }

  /** Gives up the unsaved edits, once they are safe elsewhere. */
  abandon(): void {
    unsaved.delete(this);
  }

  private fetch(): Promise<OnDisk> {
    return this.shelf.get({ name: this.name, file: this.disk.file });
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => undefined);
    return done;
  }

  private settle(): void {
    if (this.dirty) unsaved.add(this);
    else unsaved.delete(this);
    if (this.name !== this.naming.getState().name) this.naming.setState({ name: this.name });
    if (this.blocked) return;
    this.state.setState({ status: !this.dirty ? "saved" : this.shelf.isLive ? "held" : "saving" }, true);
    if (this.dirty) this.saveAfter(SAVE_AFTER_MS);
  }

  private saveAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.autosave(), milliseconds);
  }

  private take({ text, ...file }: OnDisk, show: (text: string) => void): void {
    if (text === null) return void this.state.setState({ status: "gone" }, true);
    this.disk = { ...file, text };
    this.state.setState({ status: "saved" }, true);
    if (this.dirty) show(text);
    this.settle();
  }

  private async save(): Promise<void> {
    if (!this.dirty || this.blocked) return;
    const { text } = this.document.getState();
    try {
      const { name, file, revision: base } = this.disk;
      this.disk = { file, text, ...(await this.shelf.save({ name, file, text, base })) };
      this.settle();
    } catch (error) {
      const code = errorCode(error);
      if (code === "NOT_FOUND") return this.state.setState({ status: "gone" }, true);
      this.saveAfter(RETRY_AFTER_MS);
      if (code === "CONFLICT") return this.readDisk();
      this.state.setState({ status: "failed", reason: messageOf(error) }, true);
    }
  }

  private async readDisk(): Promise<void> {
    try {
      const file = await this.fetch();
      const { text: mine, replace } = this.document.getState();
      if (file.revision === this.disk.revision && file.name === this.name && !this.blocked) return;
      // The file may hold the edits already, if the answer to a save was lost.
      if (!this.dirty || file.text === null || file.text === mine) return this.take(file, replace);
      const { text, clashes } = merge(this.disk.text, mine, file.text);
      if (text === undefined) this.state.setState({ status: "conflict", clashes }, true);
      else this.take(file, () => text !== mine && replace(text));
    } catch (error) {
      if (errorCode(error) === "NOT_FOUND") this.state.setState({ status: "gone" }, true);
    }
  }
}
