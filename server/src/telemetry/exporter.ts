import { StepFailure } from "@signalbox/shared/language/errors";
import type { Logger } from "pino";
import type { GuardedClient } from "../network/guarded-client.ts";
import type { Project } from "../project/project.ts";
import type { Store } from "../store/store.ts";
import type { Unexported } from "../store/unexported.ts";
import { sendSpans } from "./collector.ts";
import { type Destination, destinationOf } from "./destination.ts";
import { type OtlpSpan, spansOf } from "./spans.ts";

const TRACES_AT_ONCE = 100;
const MOST_SPANS = 512;
/** Of attributes and events, roughly. Collectors refuse a request of more than a few megabytes. */
const MOST_CHARACTERS = 1_000_000;

export interface ExportServices {
  project: Project;
  store: Store;
  client: GuardedClient;
  logger: Logger;
}

class Batch {
  readonly spans: OtlpSpan[] = [];
  /** The traces whose last span is in it, or has been sent. */
  readonly completed: string[] = [];
  characters = 0;

  add(span: OtlpSpan): void {
    this.spans.push(span);
    for (const { attributes = {} } of [span, ...span.events])
      for (const value of Object.values(attributes)) if (typeof value === "string") this.characters += value.length;
  }
}

/** Sends ended traces from the journal. It holds one trace and one request at a time, and nothing while it waits. */
export class Exporter {
  /** How many spans have gone of a trace that takes several requests, so that a failure does not repeat them. */
  private readonly sent = new Map<string, number>();
  private mostSpans = MOST_SPANS;

  constructor(
    private readonly services: ExportServices,
    private readonly unexported: Unexported,
  ) {}

  /** Throws if the collector cannot take them now. What it has not taken stays in the store. */
  async sendAll(stop: AbortSignal): Promise<void> {
    for (;;) {
      const traceIds = await this.unexported.some(TRACES_AT_ONCE);
      if (traceIds.length > 0) await this.sendTraces(traceIds, stop);
      if (traceIds.length < TRACES_AT_ONCE) return;
    }
  }

  private async sendTraces(traceIds: string[], stop: AbortSignal): Promise<void> {
    const { project, store, logger } = this.services;
    const destination = destinationOf(project);
    // The serializer reads nothing of a resource but its attributes.
    const resource = { attributes: destination.resource } as OtlpSpan["resource"];
    const reading = { store, secrets: project.secrets, content: destination.content, resource };
    let batch = new Batch();
    for (const traceId of traceIds) {
      stop.throwIfAborted();
      let count = this.sent.get(traceId) ?? 0;
      const spans = orReport(spansOf(traceId, count, reading), (thrown) =>
        logger.error({ trace_id: traceId, err: thrown }, "A trace cannot be read, so it is not exported."),
      );
      for await (const span of spans) {
        if (batch.spans.length >= this.mostSpans || batch.characters >= MOST_CHARACTERS) {
          await this.send(batch, destination, stop);
          this.sent.set(traceId, count);
          batch = new Batch();
        }
        batch.add(span);
        count++;
      }
      batch.completed.push(traceId);
    }
    await this.send(batch, destination, stop);
  }

  private async send({ spans, completed }: Batch, destination: Destination, stop: AbortSignal): Promise<void> {
    if (spans.length > 0) await this.offer(spans, destination, stop);
    await this.unexported.remove(completed);
    for (const traceId of completed) this.sent.delete(traceId);
  }

  private async offer(spans: OtlpSpan[], destination: Destination, stop: AbortSignal): Promise<void> {
    const { client, logger } = this.services;
    try {
      const complaint = await sendSpans(spans, destination, client, stop);
      if (complaint) logger.warn(complaint);
    } catch (thrown) {
      if (!(thrown instanceof StepFailure)) throw thrown;
      const { status } = thrown.failure;
      if (status === 413 && spans.length > 1) {
        const half = Math.ceil(spans.length / 2);
        this.mostSpans = Math.min(this.mostSpans, half);
        await this.offer(spans.slice(0, half), destination, stop);
        await this.offer(spans.slice(half), destination, stop);
      } else if (status === 400 || status === 413)
        // These spans would never be taken, and would hold up all later ones. Any other refusal can be mended.
        logger.error({ spans: spans.length }, `Spans were refused, and are not sent again. ${thrown.message}`);
      else throw thrown;
    }
  }
}

/** Ends early, rather than throw, if the items cannot be made. */
async function* orReport<Item>(items: AsyncIterable<Item>, report: (thrown: unknown) => void): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch (thrown) {
    report(thrown);
  }
}
