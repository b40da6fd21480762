import { own } from "@signalbox/shared/compiler/agents";
import { FIGURES, type Figure, formatFigure, thresholdOf } from "@signalbox/shared/language/health";
import type { GatewaySettings } from "../../project/gateway-settings.ts";
import type { Trouble } from "../post/alerts.ts";
import { type AgentFigures, loadOf, readingOf } from "./figures.ts";
import { Latch, patienceOf } from "./latch.ts";

const NOUNS: Record<Figure, string> = {
  backlog: "backlog",
  queued: "time queued (95th percentile)",
  latency: "latency (95th percentile)",
  errors: "error rate",
};

export const describeCrossing = (name: string, figure: Figure, reading: number, threshold: number) =>
  `The ${NOUNS[figure]} of ${name} reached ${formatFigure(figure, reading)}, and the threshold is ${formatFigure(figure, threshold)}.`;

interface Watch {
  name: string;
  figure: Figure;
  latch: Latch;
  isOfEvent: boolean;
}

/** Raises an alert when an agent's figure crosses its threshold, and one more when it has recovered. */
export class Watchman {
  private readonly watches = new Map<string, Watch>();

  constructor(private readonly raise: (trouble: Trouble, isOfEvent: boolean) => void) {}

  crossed(name: string): Figure[] {
    return FIGURES.filter((figure) => this.watches.get(`${figure} ${name}`)?.latch.isOn);
  }

  look(agents: AgentFigures[], settings: GatewaySettings, now: number): void {
    const patience = patienceOf(settings.alerts);
    const left = new Set(this.watches.keys());
    for (const agent of agents)
      for (const figure of FIGURES) {
        const { name } = agent;
        const threshold = thresholdOf(figure, own(settings.agents, name)?.alerts?.[figure] ?? settings.alerts[figure]);
        if (threshold === undefined) continue;
        const key = `${figure} ${name}`;
        const watch = this.watches.get(key) ?? { name, figure, latch: new Latch(), isOfEvent: false };
        this.watches.set(key, watch);
        left.delete(key);
        const reading = readingOf(agent, figure);
        if (!watch.latch.feel(loadOf(agent, figure, threshold), now, patience)) continue;
        if (watch.latch.isOn) {
          // An alert about the agent that delivers alerts must not give it more to deliver.
          watch.isOfEvent = agent.is_of_events;
          const message = describeCrossing(name, figure, reading, threshold);
          this.raise({ kind: figure, subject: name, message }, watch.isOfEvent);
        } else this.recover(watch, reading);
      }
    for (const key of left) {
      const watch = this.watches.get(key);
      this.watches.delete(key);
      if (watch?.latch.isOn) this.recover(watch);
    }
  }

  /** Without a reading, its threshold has been removed. */
  private recover({ name, figure, isOfEvent }: Watch, reading?: number): void {
    const message =
      reading === undefined
        ? `The ${NOUNS[figure]} of ${name} is no longer watched.`
        : `The ${NOUNS[figure]} of ${name} has recovered, and is ${formatFigure(figure, reading)}.`;
    this.raise({ kind: `${figure}_recovered`, subject: name, message }, isOfEvent);
  }
}
