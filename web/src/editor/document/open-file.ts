import { messageOf } from "@signalbox/shared/language/errors";
import { createStore } from "zustand";
import { onFilesChanged } from "../../api/changes.ts";
import { client, errorCode } from "../../api/client.ts";
import { createDocument, type DocumentStore } from "./document.ts";

const SAVE_AFTER_MS = 400;
const RETRY_AFTER_MS = 3000;

export type SaveState =
  | { status: "saved" | "saving" }
  | { status: "failed"; reason: string }
  /** The file has changed under unsaved edits, or is gone. Nothing is written until the user has chosen. */
  | { status: "conflict" | "gone" };

/** Files with edits that are not on disk. They outlive their page, so leaving it loses nothing. */
const unsaved = new Map<string, OpenFile>();

window.addEventListener("beforeunload", (event) => {
  for (const file of unsaved.values()) void file.flush();
  if (unsaved.size > 0) event.preventDefault();
});

export const unsavedFile = (name: string) => unsaved.get(name);

/** Keeps a document and its file in step: edits are saved after a pause, and a clean document follows the disk. */
export class OpenFile {
  readonly document: DocumentStore;
  readonly state = createStore<SaveState>(() => ({ status: "saved" }));
  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Reads and saves take turns, so that an old answer never overtakes a new one. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(
    readonly name: string,
    private disk: { text: string; revision: string },
  ) {
    this.document = createDocument(disk.text);
    this.document.subscribe(({ text }, before) => text !== before.text && this.settle());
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
      void this.flush();
    };
  }

  /** Saves now, and tells whether the file holds the document. */
  async flush(): Promise<boolean> {
    await this.inTurn(() => this.save());
    return !this.dirty && !this.blocked;
  }

  /** Drops the unsaved edits for what the file holds. */
  async revert(): Promise<void> {
    await this.inTurn(async () => this.take(await client.flows.get.query({ name: this.name })));
  }

  /** Gives up the unsaved edits, once they are safe elsewhere. */
  abandon(): void {
    unsaved.delete(this.name);
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => undefined);
    return done;
  }

  private settle(): void {
    if (this.dirty) unsaved.set(this.name, this);
    else unsaved.delete(this.name);
    if (this.blocked) return;
    this.state.setState({ status: this.dirty ? "saving" : "saved" }, true);
    if (this.dirty) this.saveAfter(SAVE_AFTER_MS);
  }

  private saveAfter(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), milliseconds);
  }

  private take({ text, revision }: { text: string | null; revision: string }): void {
    if (text === null) return void this.state.setState({ status: "gone" }, true);
    this.disk = { text, revision };
    this.state.setState({ status: "saved" }, true);
    if (this.dirty) this.document.getState().replace(text);
    this.settle();
  }

  private async save(): Promise<void> {
    if (!this.dirty || this.blocked) return;
    const { text } = this.document.getState();
    try {
      const { revision } = await client.flows.save.mutate({ name: this.name, text, base: this.disk.revision });
      this.disk = { text, revision };
      this.settle();
    } catch (error) {
      const code = errorCode(error);
      if (code === "CONFLICT" || code === "NOT_FOUND")
        return this.state.setState({ status: code === "CONFLICT" ? "conflict" : "gone" }, true);
      this.state.setState({ status: "failed", reason: messageOf(error) }, true);
      this.saveAfter(RETRY_AFTER_MS);
    }
  }

  private async readDisk(): Promise<void> {
    try {
      const file = await client.flows.get.query({ name: this.name });
      // The file may hold the edits already, if the answer to a save was lost. Otherwise the next save finds the conflict.
      const losesNothing = !this.dirty || file.text === this.document.getState().text;
      if (losesNothing && (file.revision !== this.disk.revision || this.blocked)) this.take(file);
    } catch (error) {
      if (errorCode(error) === "NOT_FOUND") this.state.setState({ status: "gone" }, true);
    }
  }
}
