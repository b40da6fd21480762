import { FIGURES, type Thresholds, thresholdOf } from "@signalbox/shared/language/health";
import type { GatewaySettings } from "../../project/gateway-settings.ts";
import { type AgentFigures, loadOf, readingOf } from "./figures.ts";
import { CLEAR_SHARE, Latch, patienceOf } from "./latch.ts";
import { describeCrossing } from "./watchman.ts";

const LEVELS = [1, 2, 3] as const;
const LONGEST_STRETCH = 16;
/** Trouble that returns within this many times `recover_after` was only hidden by the level. */
const RELAPSE = 5;

/** The figure that is nearest to its threshold, or furthest past it. Undefined if there are no thresholds. */
function worst(agents: AgentFigures[], thresholds: Thresholds | null | undefined) {
  let found: { load: number; reason?: string } | undefined;
  for (const figure of FIGURES) {
    const threshold = thresholdOf(figure, thresholds?.[figure]);
    if (threshold === undefined) continue;
    found ??= { load: 0 };
    for (const agent of agents) {
      const load = loadOf(agent, figure, threshold);
      if (load > found.load)
        found = { load, reason: describeCrossing(agent.name, figure, readingOf(agent, figure), threshold) };
    }
  }
  return found;
}

/**
 * Chooses the degrade level from the thresholds. It rises straight to the level that is called for, and comes down one at a
 * time. Degrading takes away the very load that called for it, so each relapse doubles the calm that recovery needs.
 */
export class Governor {
  level = 0;
  /** Why it last changed. */
  reason = "";
  private readonly latches = LEVELS.map(() => new Latch());
  private calmSince: number | undefined;
  private loweredAt: number | undefined;
  private stretch = 1;

  look(all: AgentFigures[], { degrade }: GatewaySettings, now: number): void {
    const { forMs, recoverMs } = patienceOf(degrade);
    // What an operator holds back on purpose is no overload, and a change of level must not set itself off.
    const agents = all.filter(
      ({ name, state, is_of_events }) =>
        state !== "paused" && !is_of_events && (degrade.agents?.includes(name) ?? true),
    );
    const strains = LEVELS.map((level) => worst(agents, degrade[`level_${level}`]));
    for (const [index, latch] of this.latches.entries())
      latch.feel(strains[index]?.load ?? 0, now, { forMs, recoverMs: 0 });
    const calledFor = this.latches.findLastIndex(({ isOn }) => isOn) + 1;
    const below = strains.findLastIndex((strain, index) => strain && index + 1 < this.level) + 1;

    if (calledFor > this.level) {
      if (this.loweredAt !== undefined)
        this.stretch = now - this.loweredAt <= RELAPSE * recoverMs ? Math.min(this.stretch * 2, LONGEST_STRETCH) : 1;
      this.loweredAt = undefined;
      this.change(calledFor, strains[calledFor - 1]?.reason ?? "");
    } else if (this.level > 0 && !strains[this.level - 1]) this.change(below, "Its thresholds were removed.");
    else if (this.level === 0 || strains.slice(this.level - 1).some((strain) => strain && strain.load >= CLEAR_SHARE))
      this.calmSince = undefined;
    else {
      this.calmSince ??= now;
      if (now - this.calmSince < recoverMs * this.stretch) return;
      this.loweredAt = now;
      this.change(below, `The figures have stayed clear of the thresholds of level ${this.level}.`);
    }
  }

  private change(level: number, reason: string): void {
    this.level = level;
    this.reason = reason;
    this.calmSince = undefined;
  }
}
