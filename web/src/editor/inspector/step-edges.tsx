import type { EdgeKind } from "@signalbox/shared/compiler/plan";
import { connect, setEdgeKind } from "@signalbox/shared/language/edits/edge-edits";
import { END } from "@signalbox/shared/language/schema";
import { t } from "@signalbox/shared/language/words";
import { ArrowRight, CircleX, GitFork, type LucideIcon, Split } from "lucide-react";
import { useShallow } from "zustand/react/shallow";
import { useSelect } from "../../run/selection.ts";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Field, Help } from "../../ui/forms/field.tsx";
import { Select } from "../../ui/forms/inputs.tsx";
import { useIsLocked } from "../../ui/locked.tsx";
import { Section } from "../../ui/section.tsx";
import { Segments } from "../../ui/segments.tsx";
import { useDocument } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import { conditionWords } from "../graph/condition-words.ts";
import { edgesOf } from "../graph/edges.ts";
import type { GraphStep } from "../graph/graph.ts";
import { textOf } from "../targets.ts";

export const EDGE_KEYS = ["next", "parallel", "branch", "on_error"];
export const EDGE_ICONS: Record<EdgeKind, LucideIcon> = {
  serial: ArrowRight,
  parallel: GitFork,
  branch: Split,
  error: CircleX,
};

type Forward = Exclude<EdgeKind, "error">;

export function useStepOptions(withEnd = false) {
  const ids = useDocument(useShallow((state) => [...(state.graph?.steps.keys() ?? [])]));
  return [...ids.map((value) => ({ value })), ...(withEnd ? [{ value: END, label: t`End the path` }] : [])];
}

export function EdgeKindChoice({
  from,
  kind,
  onChanged,
}: {
  from: string;
  kind: Forward;
  onChanged?(kind: Forward): void;
}) {
  const edit = useEdit();
  return (
    <Segments<Forward>
      label={t`Kind of edge`}
      value={kind}
      options={{ serial: t`Serial`, parallel: t`Parallel`, branch: t`Branch` }}
      onChange={(next) => edit((text) => setEdgeKind(text, from, next)) && onChanged?.(next)}
    />
  );
}

/** Where a step leads. Everything that the handles draw can be done here too. */
export function StepEdges({ step, binding }: { step: GraphStep; binding: Binding }) {
  const [edit, select, isLocked] = [useEdit(), useSelect(), useIsLocked()];
  const edges = edgesOf(step.id, step.data).filter((edge) => edge.kind !== "error");
  const kind = (edges[0]?.kind ?? "serial") as Forward;
  const [targets, steps] = [useStepOptions(kind === "branch"), useStepOptions()];
  const onError = at(binding, "on_error");
  const add = (to: string) =>
    edit((text) =>
      connect(text, { from: step.id, to, kind: kind === "serial" && edges.length > 0 ? "parallel" : kind }),
    );
  return (
    <Section title={t`Edges`}>
      {edges.length > 0 && <EdgeKindChoice from={step.id} kind={kind} />}
      <div className="space-y-1">
        {edges.map((edge) => {
          const Icon = EDGE_ICONS[edge.kind];
          return (
            <button
              key={edge.id}
              type="button"
              onClick={() => select({ edges: [edge.id] })}
              className="flex h-7 w-full items-center gap-2 rounded-md border px-2 text-left enabled:hover:bg-sunken"
            >
              <Icon size={13} className="text-muted" />
              <span className="truncate">{edge.to === END ? t`End the path` : edge.to}</span>
              <span className="ml-auto shrink-[9] truncate text-muted text-sm">
                {edge.isElse ? t`else` : edge.when !== undefined && conditionWords(edge.when)}
              </span>
            </button>
          );
        })}
        {!isLocked && (
          <Select
            aria-label={t`Add an edge`}
            value=""
            options={[{ value: "", label: t`Add an edge to…` }, ...targets]}
            onChange={add}
            className="[&_select]:text-muted"
          />
        )}
        <Help problems={["next", "parallel", "branch"].flatMap((key) => at(binding, key).problems)} />
      </div>
      <Field title={t`On error`} description={t`The step to go to when this one fails.`} problems={onError.problems}>
        {(control) => (
          <Select
            {...control}
            value={textOf(onError.value)}
            options={[{ value: "", label: t`Fail the run` }, ...steps]}
            onChange={(to) => set(onError, to || undefined)}
          />
        )}
      </Field>
    </Section>
  );
}
