import type { Breakpoint, Control as Command } from "@signalbox/shared/language/debug";
import { type Json, jsonEqual } from "@signalbox/shared/language/json";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import { createContext, use } from "react";
import { createStore, type StoreApi, useStore } from "zustand";
import { client } from "../../api/client.ts";
import type { RunState } from "../../run/run-store.ts";
import { showError } from "../../ui/toast.tsx";
import { readAids, writeAids } from "./aid-storage.ts";
import { type Aids, entryOf, NO_AIDS, withEntry } from "./aids.ts";
import type { Hold, Standing } from "./standing.ts";

/** The dialog that is open. */
export type Asking =
  | { about: "condition" | "pin" | "alone"; step: string; record?: SpanRecord }
  | { about: "fork"; record: SpanRecord; part: "request" | "reply" }
  | { about: "payload"; hold: Hold }
  | { about: "drills"; step?: string }
  | { about: "aids" };

export interface ControlState extends Standing {
  flow: string;
  /** Where the aids are kept. Undefined until the project is known, and for a saved run. */
  key?: string;
  aids: Aids;
  asking?: Asking;
}

/** While a run is live, its own are shown, since those are the ones that will stop it. */
export const breakpointsOf = ({ runBreakpoints, aids }: ControlState) => runBreakpoints ?? aids.breakpoints;

/** One page's debugger: the flow's aids, and the commands to the run that is shown. */
export class Control {
  readonly store = createStore<ControlState>(() => ({ flow: "", aids: NO_AIDS, isPaused: false, holds: [] }));
  /** Commands take turns, so that they arrive in the order in which they were given. */
  private turn: Promise<unknown> = Promise.resolve();

  constructor(readonly run: StoreApi<RunState>) {}

  get state(): ControlState {
    return this.store.getState();
  }

  ask(asking: Asking | undefined): void {
    this.store.setState({ asking });
  }

  /** A step's selected pass in the shown run, or else its last. */
  recordOf(step: string, span: string | undefined): SpanRecord | undefined {
    const records = this.run.getState().view?.run?.stepSpans.get(step);
    return records?.find((record) => record.span.span_id === span) ?? records?.at(-1);
  }

  /** Throws if the browser cannot keep them. It starts from what is stored, which another tab may have changed. */
  changeAids(change: (aids: Aids) => Aids): void {
    const { key } = this.state;
    if (!key) return;
    const before = readAids(key);
    const aids = change(before);
    if (!jsonEqual(before, aids)) writeAids(key, aids);
    this.store.setState({ aids });
  }

  setPin(step: string, output: Json | undefined): void {
    const pin = output === undefined ? undefined : { step, output };
    this.changeAids((aids) => ({ ...aids, pins: withEntry(aids.pins, step, pin) }));
  }

  /** For later runs, and for the one that is live. */
  changeBreakpoints(change: (breakpoints: Breakpoint[]) => Breakpoint[]): void {
    const { runBreakpoints, liveRun } = this.state;
    this.changeAids((aids) => ({ ...aids, breakpoints: change(aids.breakpoints) }));
    if (!runBreakpoints) return;
    const breakpoints = change(runBreakpoints);
    this.store.setState({ runBreakpoints: breakpoints });
    this.send({ command: "breakpoints", breakpoints }).catch((error) => {
      if (this.state.liveRun !== liveRun) return;
      this.store.setState({ runBreakpoints });
      showError(error);
    });
  }

  toggleBreakpoint(step: string): void {
    const breakpoint = entryOf(breakpointsOf(this.state), step) ? undefined : { step };
    this.changeBreakpoints((all) => withEntry(all, step, breakpoint));
  }

  send(command: Command): Promise<unknown> {
    const run = this.state.liveRun ?? this.run.getState().view?.runId ?? "";
    const sent = this.turn.then(() => client.debug.control.mutate({ run, ...command }));
    this.turn = sent.catch(() => undefined);
    return sent;
  }

  /** Sends a command, and shows its refusal. */
  give(command: Command): void {
    this.send(command).catch((error) => showError(error));
  }
}

export const ControlContext = createContext<Control | undefined>(undefined);

export function useControl(): Control {
  const control = use(ControlContext);
  if (!control) throw new Error("The debugger has no provider.");
  return control;
}

export function useControlState<Slice>(select: (state: ControlState) => Slice): Slice {
  return useStore(useControl().store, select);
}

/** The run whose input "Run again" takes. A step that ran alone may have had no whole input. */
export const runToRepeat = ({ alone, aids }: ControlState, shown: string | undefined) =>
  (alone === undefined ? shown : undefined) ?? aids.lastRun;
