import { setStart } from "@signalbox/shared/language/edits/step-edits";
import { t } from "@signalbox/shared/language/words";
import { Bot, Flag, SquareDashedMousePointer, Trash2, Workflow } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { MessagePanel } from "../../run/message-panel.tsx";
import { useRun } from "../../run/run-store.ts";
import { useSelection } from "../../run/selection.ts";
import { SpanPanel, StepRun, WholeRun } from "../../run/span-panel.tsx";
import { IconButton } from "../../ui/button.tsx";
import { Locked } from "../../ui/locked.tsx";
import { PanelHeader } from "../../ui/section.tsx";
import { Segments } from "../../ui/segments.tsx";
import { ForkButton } from "../debug/buttons.tsx";
import { StepControl } from "../debug/step-control.tsx";
import { useDocument, useDocumentStore } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import type { GraphStep } from "../graph/graph.ts";
import { type Panels, usePanels, usePanelsStore } from "../panels.ts";
import { textOf, useTargets } from "../targets.ts";
import { useDeleteSelection } from "../use-shortcuts.ts";
import { EdgeForm } from "./edge-form.tsx";
import { FlowForm } from "./flow-form.tsx";
import { EDGE_ICONS } from "./step-edges.tsx";
import { StepForm } from "./step-form.tsx";
import { ShapesProvider } from "./templates/templates.tsx";

/** The side panel: whatever is selected, and the flow itself when nothing is. */
export function Inspector() {
  const [selection, document] = [useSelection((state) => state), useDocumentStore()];
  const graph = useDocument((state) => state.graph);
  const view = useRun((state) => state.view);
  const steps = selection.steps.flatMap((id) => graph?.steps.get(id) ?? []);
  const edges = selection.edges.flatMap((id) => graph?.edges.get(id) ?? []);
  const [step, edge] = [steps[0], edges[0]];
  const sender = edge && graph?.steps.get(edge.from);

  function content(): [key: string, ReactNode] {
    if (view && selection.message)
      return ["message", <MessagePanel key="message" id={selection.message} Action={ForkButton} />];
    if (steps.length + edges.length > 1)
      return [
        "several",
        <PanelHeader key="several" icon={SquareDashedMousePointer} title={t`${steps.length + edges.length} selected`}>
          <DeleteButton label={t`Delete the selection`} />
        </PanelHeader>,
      ];
    if (step) return [`step ${step.index}`, <StepPanel key="step" step={step} />];
    if (edge && sender)
      return [
        `edge ${edge.id}`,
        <>
          <PanelHeader icon={EDGE_ICONS[edge.kind]} title={`${edge.from} → ${edge.to}`}>
            <DeleteButton label={t`Delete the edge`} />
          </PanelHeader>
          <Form>
            <EdgeForm edge={edge} step={sender} />
          </Form>
        </>,
      ];
    if (view && selection.span) return ["span", <SpanPanel key="span" id={selection.span} />];
    return ["flow", <FlowPanel key="flow" />];
  }

  /** Just after a rename, the caret is still in the name's field, where the editor's own keys do not reach. */
  function onKeyDown(event: KeyboardEvent) {
    const isUntyped = (event.target as Element).matches("aside [data-untyped]");
    if (!isUntyped || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
    event.preventDefault();
    document.getState()[event.shiftKey ? "redo" : "undo"]();
  }

  const [key, panel] = content();
  return (
    <ShapesProvider>
      <aside
        key={key}
        aria-label={t`Inspector`}
        data-inspector
        className="h-full overflow-y-auto"
        onKeyDown={onKeyDown}
      >
        {panel}
      </aside>
    </ShapesProvider>
  );
}

function Form({ children }: { children: ReactNode }) {
  return <Locked when={useDocument((state) => state.readOnly)}>{children}</Locked>;
}

function DeleteButton({ label }: { label: string }) {
  const deleteSelection = useDeleteSelection();
  return useDocument((state) => state.readOnly) ? null : (
    <IconButton icon={Trash2} label={label} onClick={deleteSelection} />
  );
}

function StepPanel({ step }: { step: GraphStep }) {
  const edit = useEdit();
  const canStart = useDocument((state) => !state.readOnly && state.graph?.start !== step.id);
  const icon = useTargets().get(textOf(step.data.target))?.icon ?? Bot;
  return (
    <>
      <PanelHeader icon={icon} title={textOf(step.data.name) || step.id}>
        {canStart && (
          <IconButton
            icon={Flag}
            label={t`Start the flow here`}
            className="-mr-2"
            onClick={() => edit((text) => setStart(text, step.id))}
          />
        )}
        <DeleteButton label={t`Delete the step`} />
      </PanelHeader>
      <StepControl step={step.id} />
      <Faces result={<StepRun step={step.id} />} settings={<StepForm step={step} />} />
    </>
  );
}

function FlowPanel() {
  return (
    <>
      <PanelHeader icon={Workflow} title={t`Flow`} />
      <Faces result={<WholeRun />} settings={<FlowForm />} />
    </>
  );
}

/** The form or, while there is a run, the choice between it and the result. */
function Faces({ result, settings }: Record<Panels["face"], ReactNode>) {
  const [face, panels] = [usePanels((state) => state.face), usePanelsStore()];
  const inRun = useRun((state) => state.view !== undefined);
  return (
    <>
      {inRun && (
        <div className="px-3.5 pt-3">
          <Segments<Panels["face"]>
            label={t`What to show`}
            value={face}
            options={{ result: t`Result`, settings: t`Settings` }}
            onChange={(next) => panels.setState({ face: next })}
          />
        </div>
      )}
      {inRun && face === "result" ? result : <Form>{settings}</Form>}
    </>
  );
}
