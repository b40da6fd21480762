import { replyText } from "@signalbox/shared/language/chat";
import type { Carried, JournalEvent } from "@signalbox/shared/language/events";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { isObject } from "@signalbox/shared/language/json";
import type { Flow } from "@signalbox/shared/language/schema";
import { LRUCache } from "lru-cache";
import type { Tokens } from "../../gateway/token-streams.ts";
import type { Store } from "../../store/store.ts";

const byRevision = new LRUCache<string, { step?: string }>({ max: 500 });

/** The `stream` key of the very text that a run began with. */
export async function streamedStepOf(store: Store, revision: string): Promise<string | undefined> {
  const known = byRevision.get(revision) ?? {
    step: (parseFlowSource(await store.revisions.text(revision)).value as Flow).stream,
  };
  byRevision.set(revision, known);
  return known.step;
}

/** Reads what a run's `stream` step has written from its journal and its live tokens, which come in either order. */
export class StreamedStep {
  /** The text of the step's output, once it has succeeded. */
  text: string | undefined;
  /** The streamed step of the run, and of each flow that such a step calls. */
  private readonly steps = new Map<string, string | undefined>();
  /** Those steps' spans, and their fallbacks'. */
  private readonly deliveries = new Set<string>();
  /** The calls directly beneath those, oldest first. A tool's own model is not among them. */
  private readonly writers = new Map<string, { isModel: boolean; whole?: string }>();
  private readonly live = new Map<string, string>();
  /** A called flow whose output has no one text stands for that of its own streamed step. */
  private passedOn: string | undefined;
  private reply: Carried | undefined;

  constructor(
    private readonly store: Store,
    private readonly runId: string,
  ) {}

  /** All that the latest call has written. A retry, a fallback or a turn after a tool begins it anew. */
  get draft(): string {
    const written = [...this.writers].map(([span, { whole }]) => whole ?? this.live.get(span));
    return this.text ?? written.findLast(Boolean) ?? "";
  }

  hear({ span, run, step, offset, text }: Tokens): void {
    const before = this.live.get(span) ?? "";
    const isOther = this.steps.has(run) && this.steps.get(run) !== step;
    if (!isOther && offset <= before.length) this.live.set(span, before.slice(0, offset) + text);
  }

  async apply(event: JournalEvent): Promise<void> {
    const { deliveries, writers } = this;
    switch (event.type) {
      case "run_started":
        if (event.run === this.runId || deliveries.has(event.parent?.span ?? ""))
          this.steps.set(event.run, await streamedStepOf(this.store, event.revision));
        break;
      case "step_started":
        if (this.steps.get(event.run) === event.step) deliveries.add(event.span);
        break;
      case "call_started":
        if (!deliveries.has(event.parent)) break;
        deliveries.add(event.span);
        this.passedOn = undefined;
        break;
      case "work_started": {
        if (!deliveries.has(event.parent) || event.kind === "tool") break;
        const isModel = event.kind === "model";
        // JSON that is yet to be mended and checked is not the answer.
        if (!isModel || !(await this.fieldOf(event, "schema"))) writers.set(event.span, { isModel });
        break;
      }
      case "work_finished": {
        const writer = writers.get(event.span);
        if (writer?.isModel && !event.error) writer.whole = String((await this.fieldOf(event, "text")) ?? "");
        break;
      }
      case "replied":
      case "call_finished":
      case "step_finished":
        if (!deliveries.has(event.span)) break;
        if (event.payload !== undefined || event.ref) this.reply = event;
        if (event.type !== "step_finished" || event.status !== "succeeded" || !this.reply) break;
        this.passedOn =
          replyText((await this.store.payloads.hydrate<Carried>(this.reply)).payload ?? null) ?? this.passedOn;
        if (event.run === this.runId) this.text = this.passedOn;
        break;
    }
  }

  private async fieldOf(event: Carried, key: string) {
    const { payload } = await this.store.payloads.hydrate<Carried>(event);
    return isObject(payload) ? payload[key] : undefined;
  }
}
