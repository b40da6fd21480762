import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import type { RunSummary } from "@signalbox/shared/trace/report";
import { navigate } from "wouter/use-browser-location";
import { flowAddress } from "../../api/addresses.ts";
import { client } from "../../api/client.ts";
import type { ShownRun } from "../../run/run-store.ts";
import { showError } from "../../ui/toast.tsx";
import { unsavedFile } from "../document/open-file.ts";
import { aidsKey, readAids } from "./aid-storage.ts";
import { forStart } from "./aids.ts";
import type { Control } from "./control.ts";

/** The server runs what is on disk, so every start waits for this. Gives the flow's breakpoints and pins. */
export async function prepare(flow: string) {
  const file = unsavedFile(flow);
  if (file && !(await file.flush())) throw new Error(t`The flow could not be saved, so it was not run.`);
  // The save may have renamed it.
  return { flow: file?.name ?? flow, ...forStart(readAids(await aidsKey(flow))) };
}

export const asShown = ({ run_id, journal_id }: RunSummary): ShownRun => ({
  run_id,
  journal_id,
  status: "running",
  startedHere: true,
});

/** A new run is of the flow as it now stands, so it is shown over that flow's editor. */
export function showStarted(control: Control, started: RunSummary): void {
  const { launcher } = control.run.getState();
  control.ask(undefined);
  if (launcher?.flow === started.flow) launcher.show(asShown(started));
  else navigate(`${flowAddress(started.flow)}?${new URLSearchParams({ run: started.run_id })}`);
}

export async function startRun(control: Control, flow: string, input: Json): Promise<RunSummary> {
  const started = await client.debug.start.mutate({ ...(await prepare(flow)), input });
  try {
    control.changeAids((aids) => ({ ...aids, lastRun: started.run_id }));
  } catch {
    // A full browser is no reason to hide a run that has started.
  }
  return started;
}

export async function runAgain(control: Control, id: string): Promise<void> {
  try {
    const input = (await client.runs.exchange.query({ id })).input as Json;
    const { launcher } = control.run.getState();
    if (launcher) await launcher.start(input);
    else showStarted(control, await startRun(control, control.state.flow, input));
  } catch (error) {
    showError(error);
  }
}
