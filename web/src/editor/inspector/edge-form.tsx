import type { Condition } from "@signalbox/shared/language/condition-schema";
import { moveEdge, setEdgeCondition, setEdgeTarget } from "@signalbox/shared/language/edits/edge-edits";
import { t } from "@signalbox/shared/language/words";
import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import { useSelect } from "../../run/selection.ts";
import { IconButton } from "../../ui/button.tsx";
import { at, bindValue } from "../../ui/forms/binding.ts";
import { Field } from "../../ui/forms/field.tsx";
import { Select } from "../../ui/forms/inputs.tsx";
import { Section } from "../../ui/section.tsx";
import { useEdit } from "../document/use-edit.ts";
import { edgeId, edgesOf, type GraphEdge } from "../graph/edges.ts";
import type { GraphStep } from "../graph/graph.ts";
import { useStepBinding } from "./bindings.ts";
import { ConditionBuilder, NEW_CONDITION } from "./condition-builder.tsx";
import { EdgeKindChoice, useStepOptions } from "./step-edges.tsx";
import { Templates } from "./templates/templates.tsx";

const HELP = {
  serial: t`Taken whenever the step succeeds.`,
  parallel: t`Starts together with the step's other edges.`,
  branch: t`The first case that holds is taken, and no other.`,
  error: t`Taken when the step has failed for good. It carries the error and the step's payload.`,
};

export function EdgeForm({ edge, step }: { edge: GraphEdge; step: GraphStep }) {
  const [edit, select, stepBinding] = [useEdit(), useSelect(), useStepBinding(step)];
  const { from, port, kind } = edge;
  const targets = useStepOptions(kind === "branch");
  const entry =
    typeof port === "number" ? at(at(stepBinding, kind), port) : at(stepBinding, port === "next" ? "next" : "on_error");
  const setCondition = (value: unknown) =>
    edit((text) => setEdgeCondition(text, from, port, value as Condition | undefined), { typed: true });
  const condition = bindValue(edge.when, setCondition, at(entry, "when").problems);
  const ordered = edgesOf(from, step.data).filter((each) => each.kind === kind && !each.isElse).length;

  const builder = (
    <Templates step={from} at="edge">
      <ConditionBuilder binding={condition} />
    </Templates>
  );

  function move(to: number) {
    if (edit((text) => moveEdge(text, from, port, to))) select({ edges: [edgeId(from, to)] });
  }

  return (
    <>
      <Section>
        {kind !== "error" && (
          <EdgeKindChoice
            from={from}
            kind={kind}
            onChanged={(next) =>
              select({ edges: [edgeId(from, next === "serial" ? "next" : typeof port === "number" ? port : 0)] })
            }
          />
        )}
        <p className="text-muted text-sm">{edge.isElse ? t`Taken when no other case holds.` : HELP[kind]}</p>
        <Field title={t`Goes to`} problems={entry.problems.filter(({ path }) => path[0] !== "when")}>
          {(control) => (
            <Select
              {...control}
              value={edge.to}
              options={targets}
              onChange={(to) => edit((text) => setEdgeTarget(text, from, port, to))}
            />
          )}
        </Field>
        {typeof port === "number" && ordered > 1 && !edge.isElse && (
          <div className="flex items-center text-sm">
            <span className="flex-1 font-medium">
              {kind === "branch" ? t`Case ${port + 1} of ${ordered}` : t`Arm ${port + 1} of ${ordered}`}
            </span>
            <IconButton icon={ArrowUp} label={t`Move earlier`} disabled={port === 0} onClick={() => move(port - 1)} />
            <IconButton
              icon={ArrowDown}
              label={t`Move later`}
              disabled={port >= ordered - 1}
              onClick={() => move(port + 1)}
            />
          </div>
        )}
      </Section>
      {kind === "branch" && !edge.isElse && <Section title={t`Condition`}>{builder}</Section>}
      {kind === "parallel" && (
        <Section
          title={t`Condition`}
          action={
            edge.when === undefined ? (
              <IconButton small icon={Plus} label={t`Add a condition`} onClick={() => setCondition(NEW_CONDITION)} />
            ) : (
              <IconButton small icon={X} label={t`Remove the condition`} onClick={() => setCondition(undefined)} />
            )
          }
        >
          {edge.when !== undefined && builder}
        </Section>
      )}
    </>
  );
}
