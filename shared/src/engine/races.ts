import type { Guard, PlanEdge } from "../compiler/plan.ts";
import { formatDuration } from "../language/duration.ts";
import type { Failure } from "../language/errors.ts";
import { arrivalAt } from "./arrival.ts";
import { abandonArm } from "./ending.ts";
import { closeLater, enter } from "./frames.ts";
import { clearTimer, type Frame, later, newFrame, type Parcel, type Race, type RunState, setTimer } from "./state.ts";

/** Rule 5. Opens a frame for each arm of a guarded fork and, if any was taken, starts the race between them. */
export function openArms(
  run: RunState,
  frame: Frame,
  guard: Guard,
  taken: PlanEdge[],
  parcel: Parcel | undefined,
): Frame[] {
  const arms = guard.arms.map((region) => newFrame(region, frame));
  const asked = new Map(
    taken.flatMap(({ kind, port, to }) => (kind === "parallel" ? [[arms[Number(port)] as Frame, to.id] as const] : [])),
  );
  if (parcel && asked.size > 0) {
    const race: Race = {
      guard,
      frame,
      timer: `join ${parcel.span}`,
      arms,
      asked,
      open: asked.size,
      arrived: new Map(),
      causes: [],
      decided: false,
    };
    for (const arm of arms) arm.race = race;
    const { timeoutMs } = guard;
    if (timeoutMs !== undefined) setTimer(run, race.timer, run.now + timeoutMs, () => timeUp(run, race, timeoutMs));
    // Queued ahead of the arms, so that none starts if too few were asked.
    later(run, frame, () => judge(run, race));
  }
  for (const arm of arms) if (arm.unsettled === 0) closeLater(run, arm);
  return arms;
}

export function armEnded(run: RunState, race: Race, arm: Frame, arrivals: Parcel[]): void {
  if (race.decided || !race.asked.has(arm)) return;
  race.open--;
  if (arrivals.length > 0) race.arrived.set(arm, arrivals);
  judge(run, race);
}

const needed = ({ guard, asked }: Race) => (guard.wait === "all" ? asked.size : guard.wait);
const missingOf = ({ asked, arrived }: Race) => [...asked].filter(([arm]) => !arrived.has(arm)).map(([, id]) => id);

function judge(run: RunState, race: Race): void {
  const { guard, arrived, open, causes } = race;
  if (race.decided) return;
  if (arrived.size >= needed(race)) return decide(run, race);
  const canStillSucceed = guard.partial ? open > 0 : arrived.size + open >= needed(race);
  if (canStillSucceed) return;
  if (guard.partial && arrived.size > 0) return decide(run, race);
  const reasons = causes
    .map(({ step, message }) => ` "${step}" failed: ${message}`)
    .slice(0, 3)
    .join("");
  const message = `The join needs ${guard.partial ? 1 : needed(race)} of its arms, and only ${arrived.size + open} can arrive.${reasons}`;
  decide(run, race, { code: "join_failed", message, causes });
}

function timeUp(run: RunState, race: Race, timeoutMs: number): void {
  if (race.guard.partial && race.arrived.size > 0) return decide(run, race);
  const message = `After ${formatDuration(timeoutMs)}, the join was still without ${missingOf(race).slice(0, 10).join(", ")}.`;
  decide(run, race, { code: "join_timeout", message, ...(race.causes.length > 0 && { causes: race.causes }) });
}

function decide(run: RunState, race: Race, error?: Failure): void {
  race.decided = true;
  clearTimer(run, race.timer);
  for (const arm of race.arms) if (!arm.closed) abandonArm(run, arm);
  const { join } = race.guard;
  enter(run, race.frame, join, {
    ...arrivalAt(join, [...race.arrived.values()].flat()),
    missing: missingOf(race),
    partial: !error && race.arrived.size < needed(race) ? true : undefined,
    error,
  });
}
