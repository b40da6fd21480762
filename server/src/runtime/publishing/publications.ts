import { EventEmitter } from "node:events";
import { messageOf } from "@signalbox/shared/language/errors";
import { FlowLibrary } from "../../project/flow-library.ts";
import { type PinList, type Pins, pinFlow, readPins } from "../../project/pins.ts";
import { Refusal } from "../../refusal.ts";
import { PublishedVersions, type StoredVersion } from "../../store/publications.ts";
import type { Runtime } from "../runtime.ts";
import { type PublishOptions, publish } from "./publish.ts";

/** How often the database is asked what other processes have published. */
export const NOTICE_MS = 250;

interface Version extends StoredVersion {
  list: PinList;
  /** Compiles it on first use, and refuses if that fails. */
  open(): Pins;
}

/** The version of a flow that callers get. */
export interface Publication extends Version {
  /** When it was published, or last rolled back to. */
  changed_at: number;
}

/** What is published, held in memory so that starting a run asks the database nothing. */
export class Publications {
  /** `change`: some process has published a flow, rolled it back or unpublished it. */
  readonly events = new EventEmitter<{ change: [] }>().setMaxListeners(0);
  readonly stored: PublishedVersions;
  private live = new Map<string, Publication>();
  private linked = new WeakMap<Pins, Pins>();
  private changes = 0;
  private reading = Promise.resolve();
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly runtime: Runtime) {
    this.stored = new PublishedVersions(runtime.store.database);
  }

  list(): Publication[] {
    return [...this.live.values()];
  }

  get(flow: string): Publication | undefined {
    return this.live.get(flow);
  }

  /** Any version, live or not. */
  async version(flow: string, version: number): Promise<Version> {
    const stored = await this.stored.get(flow, version);
    if (!stored) throw new Refusal("not_found", `"${flow}" has no version ${version}.`);
    return this.load(stored);
  }

  /** What a caller gets: the published version, whose pins have a `version`, or else the file as it stands. */
  async forCallers(flow: string): Promise<Pins> {
    const { project } = this.runtime.gateway.services;
    if (!this.live.has(flow))
      // A request can overtake the news of a file that its sender has just written.
      await (project.flows.byName.has(flow) ? project.refresh() : project.rescan());
    return this.live.get(flow)?.open() ?? pinFlow(project, new FlowLibrary(project).find(flow));
  }

  /** Adds the versions now published of the flows that are called as tools or by a route, so that a run keeps to them. */
  link(pins: Pins): Pins {
    if (pins.services.length === 0) return pins;
    const linked = this.linked.get(pins) ?? pins.linkedTo((flow) => this.openIfSound(flow));
    this.linked.set(pins, linked);
    return linked;
  }

  publish(flow: string, options: PublishOptions) {
    return publish(this.runtime, flow, options);
  }

  /** Resolves once all that was published before the call is in effect here. */
  refresh(): Promise<void> {
    const read = () => this.read();
    this.reading = this.reading.then(read, read);
    return this.reading;
  }

  watch(): void {
    const timer = setTimeout(async () => {
      // The caretaker logs a database that cannot be read. Callers meanwhile keep what they had.
      await this.refresh().catch(() => {});
      if (this.timer === timer) timer.refresh();
    }, NOTICE_MS).unref();
    this.timer = timer;
  }

  async close(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    await this.reading.catch(() => {});
  }

  /** The published version, or why it cannot be run. */
  openIfSound(flow: string): Pins | string | undefined {
    try {
      return this.live.get(flow)?.open();
    } catch (thrown) {
      return messageOf(thrown);
    }
  }

  private async read(): Promise<void> {
    const changes = await this.stored.changes();
    if (changes === this.changes) return;
    const live = new Map<string, Publication>();
    for (const row of await this.stored.live()) {
      const known = this.live.get(row.flow);
      live.set(row.flow, { ...(known?.version === row.version ? known : await this.load(row)), ...row });
    }
    this.live = live;
    this.linked = new WeakMap();
    this.changes = changes;
    this.events.emit("change");
  }

  private async load(stored: StoredVersion): Promise<Version> {
    const { flow, version, revision, pins } = stored;
    const { list, compile } = await readPins(revision, pins, (hash) => this.runtime.store.revisions.text(hash));
    let compiled: Pins | undefined;
    const open = () => {
      try {
        compiled ??= compile();
        return compiled;
      } catch (thrown) {
        throw new Refusal("not_compiled", `Version ${version} of "${flow}" cannot be run. ${messageOf(thrown)}`);
      }
    };
    return { ...stored, list, open };
  }
}
