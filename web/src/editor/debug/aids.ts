import type { Condition } from "@signalbox/shared/language/condition-schema";
import type { Breakpoint } from "@signalbox/shared/language/debug";
import type { Drill } from "@signalbox/shared/language/drills";
import { renameInCondition } from "@signalbox/shared/language/edits/references";
import { type Json, type JsonObject, jsonEqual } from "@signalbox/shared/language/json";

export interface Pin {
  step: string;
  output: Json;
}

/** What a person has set on a flow in order to debug it. None of it is in the file. */
export interface Aids {
  breakpoints: Breakpoint[];
  pins: Pin[];
  drills?: Drill[];
  degrade?: number;
  /** The last run that was given an input here. */
  lastRun?: string;
}

export const NO_AIDS: Aids = { breakpoints: [], pins: [] };

type Steps = ReadonlyMap<string, { index: number; data: JsonObject }>;

export const entryOf = <Entry extends { step: string }>(list: Entry[], step: string) =>
  list.find((each) => each.step === step);

/** The list with a step's entry replaced, or taken out when there is no new one. */
export function withEntry<Entry extends { step: string }>(list: Entry[], step: string, entry?: Entry): Entry[] {
  return [...list.filter((each) => each.step !== step), ...(entry ? [entry] : [])];
}

export function onSteps(aids: Aids, keeps: (step: string) => boolean): Aids {
  const isKept = ({ step }: { step: string }) => keeps(step);
  return {
    ...aids,
    breakpoints: aids.breakpoints.filter(isKept),
    pins: aids.pins.filter(isKept),
    ...(aids.drills && { drills: aids.drills.filter(({ step }) => step === undefined || keeps(step)) }),
  };
}

/** As the server takes them. */
export const forStart = ({ breakpoints, pins, drills, degrade }: Aids) => ({
  breakpoints,
  drills,
  degrade,
  pins: Object.fromEntries(pins.map(({ step, output }) => [step, output])),
});

function renamed(aids: Aids, from: string, to: string): Aids {
  const idOf = (step: string) => (step === from ? to : step);
  const renaming = { variables: ["steps", "history"], from, to };
  return {
    ...aids,
    breakpoints: aids.breakpoints.map(({ step, when }) => ({
      step: idOf(step),
      ...(when && { when: renameInCondition(when as Json, renaming) as Condition }),
    })),
    pins: aids.pins.map((pin) => ({ ...pin, step: idOf(pin.step) })),
    ...(aids.drills && { drills: aids.drills.map((drill) => (drill.step === from ? { ...drill, step: to } : drill)) }),
  };
}

/** Carries aids through edits. It compares flows, since a rename may as well come from the text, an undo or the disk. */
export class AidFollower {
  /** The aids of deleted steps, for an undo. */
  private readonly deleted = new Map<string, { data: JsonObject; aids: Aids }>();

  get isEmpty(): boolean {
    return this.deleted.size === 0;
  }

  follow(given: Aids, before: Steps, after: Steps): Aids {
    const added = new Map([...after].filter(([id]) => !before.has(id)).map(([id, step]) => [step.index, id]));
    let aids = given;
    for (const [id, { index, data }] of before) {
      if (after.has(id)) continue;
      const heir = before.size === after.size ? added.get(index) : undefined;
      if (heir !== undefined && after.get(heir)?.data.target === data.target) aids = renamed(aids, id, heir);
      else {
        this.deleted.set(id, { data, aids: onSteps(aids, (step) => step === id) });
        aids = onSteps(aids, (step) => step !== id);
      }
    }
    for (const id of added.values()) {
      const old = this.deleted.get(id);
      this.deleted.delete(id);
      if (!old || !jsonEqual(old.data, after.get(id)?.data)) continue;
      const breakpoints = withEntry(aids.breakpoints, id, old.aids.breakpoints[0]);
      aids = { ...aids, breakpoints, pins: withEntry(aids.pins, id, old.aids.pins[0]) };
    }
    return aids;
  }
}
