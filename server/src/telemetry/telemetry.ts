import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import { exportsTraces } from "../project/telemetry-settings.ts";
import type { Statement } from "../store/database.ts";
import type { Liveness } from "../store/presence.ts";
import { Unexported } from "../store/unexported.ts";
import type { Exporter, ExportServices } from "./exporter.ts";

const ROUND_MS = 1000;
const LONGEST_PAUSE_MS = 60_000;
const LONGEST_RETRY_AFTER_MS = 3_600_000;
/** How long a process that is ending goes on sending. */
const FLUSH_MS = 5000;

/** Decides when ended traces are exported. While that is off, it has no timer and loads nothing. */
export class Telemetry {
  private readonly unexported: Unexported;
  private readonly stop = new AbortController();
  private exporter: Exporter | undefined;
  private isOn = false;
  private isRunning = false;
  private timer: NodeJS.Timeout | undefined;
  private round: Promise<void> | undefined;
  private pauseMs = ROUND_MS;
  /** Why the last round failed. It is logged once, not in every round. */
  private trouble: string | undefined;

  constructor(
    private readonly services: ExportServices,
    private readonly presence: Liveness,
  ) {
    this.unexported = new Unexported(services.store.database, presence.id);
    this.configure();
    services.project.changes.on("change", () => this.configure());
  }

  /** What the commit that ends a trace must hold for the trace to be exported. */
  queue(traceId: string): Statement[] {
    return this.isOn ? [this.unexported.add(traceId)] : [];
  }

  start(): void {
    this.isRunning = true;
    this.plan();
  }

  /** Makes a last try. What is left is sent by the next process on the project. */
  async close(): Promise<void> {
    this.isRunning = false;
    clearTimeout(this.timer);
    const deadline = setTimeout(() => this.stop.abort(new Error("The process had to end first.")), FLUSH_MS);
    await this.round;
    if (this.isOn && !this.stop.signal.aborted) await this.send();
    clearTimeout(deadline);
  }

  /** A change may have mended the address or the key, so a long pause ends. */
  private configure(): void {
    const wasOn = this.isOn;
    this.isOn = exportsTraces(this.services.project.settings.telemetry);
    if (wasOn === this.isOn && this.pauseMs === ROUND_MS) return;
    this.pauseMs = ROUND_MS;
    this.plan();
  }

  private plan(): void {
    clearTimeout(this.timer);
    if (!this.isOn || !this.isRunning || this.round) return;
    this.timer = setTimeout(() => {
      this.round = this.send().then(() => {
        this.round = undefined;
        this.plan();
      });
    }, this.pauseMs);
  }

  private async send(): Promise<void> {
    const { services, unexported, presence, stop } = this;
    try {
      this.exporter ??= new (await import("./exporter.ts")).Exporter(services, unexported);
      // Its own first, since a command has little time.
      await this.exporter.sendAll(stop.signal);
      await unexported.inherit((owner) => presence.isAlive(owner));
      await this.exporter.sendAll(stop.signal);
      if (this.trouble) services.logger.info("Traces are being exported again.");
      this.trouble = undefined;
      this.pauseMs = ROUND_MS;
    } catch (thrown) {
      const failure = thrown instanceof StepFailure ? thrown : undefined;
      const trouble = String(failure?.failure.status ?? messageOf(thrown));
      if (trouble !== this.trouble)
        services.logger.warn(`Traces cannot be exported now, and are kept until they can. ${messageOf(thrown)}`);
      this.trouble = trouble;
      const askedMs = Math.min(failure?.advice.retryAfterMs ?? 0, LONGEST_RETRY_AFTER_MS);
      this.pauseMs = Math.max(Math.min(this.pauseMs * 2, LONGEST_PAUSE_MS), askedMs);
    }
  }
}
