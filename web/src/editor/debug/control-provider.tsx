import { type ReactNode, use, useEffect, useState } from "react";
import type { StoreApi } from "zustand";
import { shallow } from "zustand/shallow";
import { canEdit } from "../../api/caller.ts";
import { useCatalog } from "../../api/changes.ts";
import { useRunStore } from "../../run/run-store.ts";
import { type Selection, useSelectionStore } from "../../run/selection.ts";
import { SourceContext } from "../../run/source.ts";
import { isTextField } from "../../ui/forms/typing.ts";
import { type DocumentStore, useDocumentStore } from "../document/document.ts";
import { type Panels, usePanelsStore } from "../panels.ts";
import { aidsKey, moveAids, readAids } from "./aid-storage.ts";
import { AidFollower, onSteps } from "./aids.ts";
import { Control, ControlContext } from "./control.ts";
import { ControlDialogs } from "./dialogs.tsx";
import { type Hold, standingOf } from "./standing.ts";

async function loadAids(control: Control, flow: string, document: DocumentStore): Promise<void> {
  const { flow: before, key: loaded } = control.state;
  control.store.setState({ flow });
  if (loaded && before !== flow) await moveAids(before, flow);
  const key = await aidsKey(flow);
  control.store.setState({ key, aids: readAids(key) });
  // Steps may have been deleted while no page was open.
  const { graph, readOnly, broken } = document.getState();
  if (graph && !readOnly && !broken) control.changeAids((aids) => onSteps(aids, (step) => graph.steps.has(step)));
}

function followEdits(control: Control, document: DocumentStore): () => void {
  const follower = new AidFollower();
  return document.subscribe(({ graph }, { graph: before }) => {
    const { breakpoints, pins, drills = [] } = control.state.aids;
    if (
      !graph ||
      !before ||
      graph === before ||
      (breakpoints.length + pins.length + drills.length === 0 && follower.isEmpty)
    )
      return;
    control.changeAids((aids) => follower.follow(aids, before.steps, graph.steps));
  });
}

function followOtherTabs(control: Control): () => void {
  const onStorage = ({ key }: StorageEvent) =>
    key && key === control.state.key && control.store.setState({ aids: readAids(key) });
  window.addEventListener("storage", onStorage);
  return () => window.removeEventListener("storage", onStorage);
}

const eventsOf = (holds: Hold[]) => holds.map(({ event }) => event);

/** Tells the cards only of what has changed, so that a busy run costs them nothing here. */
function followRun(control: Control, isSavedFile: boolean): () => void {
  let last = standingOf({ frame: 0 }, isSavedFile, canEdit());
  return control.run.subscribe((run) => {
    const standing = standingOf(run, isSavedFile, canEdit());
    if (shallow(eventsOf(standing.holds), eventsOf(last.holds))) standing.holds = last.holds;
    if (shallow(standing, last)) return;
    // A change of breakpoints that is on its way stays in view.
    const { runBreakpoints } = standing.runBreakpoints === last.runBreakpoints ? control.state : standing;
    last = standing;
    control.store.setState({ ...standing, runBreakpoints });
  });
}

/** Goes to a step when it comes to be held, unless the user is typing or the address has asked for something else. */
function followHolds(control: Control, selection: StoreApi<Selection>, panels: StoreApi<Panels>): () => void {
  let asked: Selection | undefined = selection.getState();
  return control.store.subscribe(({ holds, liveRun }, before) => {
    if (!liveRun) return;
    const isAsked = asked === selection.getState() && (asked.steps.length > 0 || asked.span !== undefined);
    asked = undefined;
    const { card } = holds.find(({ event }) => !before.holds.some((old) => old.event.span === event.span)) ?? {};
    if (card === undefined || isAsked || isTextField(document.activeElement)) return;
    selection.setState({ steps: [card], edges: [], span: undefined, message: undefined, via: undefined });
    panels.setState({ inspector: true });
  });
}

export function ControlProvider({ flow, children }: { flow: string; children: ReactNode }) {
  const [run, document, selection, panels] = [useRunStore(), useDocumentStore(), useSelectionStore(), usePanelsStore()];
  const [control] = useState(() => new Control(run));
  const isSavedFile = use(SourceContext).isReadOnly;
  const project = useCatalog()?.name;
  useEffect(() => {
    // The debugger is offered only once its aids have loaded.
    if (!isSavedFile && canEdit() && project !== undefined) void loadAids(control, flow, document);
  }, [control, flow, document, project, isSavedFile]);
  useEffect(() => followEdits(control, document), [control, document]);
  useEffect(() => followOtherTabs(control), [control]);
  useEffect(() => followRun(control, isSavedFile), [control, isSavedFile]);
  useEffect(() => followHolds(control, selection, panels), [control, selection, panels]);
  return (
    <ControlContext value={control}>
      {children}
      <ControlDialogs />
    </ControlContext>
  );
}
