import type { Control } from "@signalbox/shared/language/debug";
import { Refusal } from "../../refusal.ts";
import type { LiveRun } from "../live-run.ts";
import type { Runtime } from "../runtime.ts";
import { storable } from "../storable-input.ts";

function holderOf(runs: LiveRun[], span: string): LiveRun {
  const holder = runs.find(({ state }) => state.holds?.has(span));
  if (!holder) throw new Refusal("conflict", "That step is no longer held.");
  return holder;
}

/** Resolves once the command is stored. It goes to the whole trace, whichever of its runs is named. */
export async function control(runtime: Runtime, runId: string, given: Control): Promise<void> {
  if ((await runtime.live(runId)) || !(await runtime.cluster?.control(runId, given)))
    await controlOwn(runtime, runId, given);
}

export async function controlOwn(runtime: Runtime, runId: string, given: Control): Promise<void> {
  const named = await runtime.live(runId);
  const runs = [...(named?.home.runs ?? [])].filter(({ state }) => !state.finished);
  const [root] = runs;
  if (!root) throw new Refusal("conflict", "The run has ended, or another process is running it.");
  if (!root.started.debug)
    throw new Refusal("conflict", "Only a run that was started from the designer can be paused.");
  switch (given.command) {
    case "continue": {
      const holders = runs.filter(({ state }) => state.holds?.size);
      const [first = root, ...others] = holders;
      first.command(given);
      for (const other of others) other.command({ command: "release" });
      break;
    }
    case "step": {
      // Spans count up through the whole trace.
      const span = given.span ?? runs.flatMap(({ state }) => [...(state.holds?.keys() ?? [])]).sort()[0];
      (span === undefined ? root : holderOf(runs, span)).command({ command: "step", held: span });
      break;
    }
    case "edit": {
      const payload = runtime.gateway.services.project.secrets.blankValue(storable(given.payload));
      holderOf(runs, given.span).command({ command: "edit", held: given.span, payload });
      break;
    }
    default:
      root.command(given);
  }
  await root.trace.committed();
}
