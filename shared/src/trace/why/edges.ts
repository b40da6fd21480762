import type { PlanEdge } from "../../compiler/plan.ts";
import { t } from "../../language/words.ts";
import type { SpanRecord } from "../span.ts";
import { evidence } from "./evidence.ts";
import { code, names, type Reason } from "./reason.ts";
import type { RecordedRun } from "./recorded-run.ts";

/** Of the cases before the one that was taken, this many are accounted for. */
const MOST_CASES = 5;

const edgesOf = ({ revision }: RecordedRun, { span }: SpanRecord) => revision.steps.get(span.name)?.edges ?? [];

export const wasTaken = (sender: SpanRecord, { port }: PlanEdge) =>
  sender.taken?.some((taken) => taken.port === port) ?? false;

function edgeEvidence(recorded: RecordedRun, sender: SpanRecord, edges: PlanEdge[]): Reason[] {
  const tests = edges.map((edge) => ({ condition: recorded.when(edge), held: wasTaken(sender, edge) }));
  return tests.some(({ condition }) => condition) ? evidence(recorded, sender, "end", tests) : [];
}

/** A branch takes its first true case, so the false ones before it are part of the reason. */
function takingEvidence(recorded: RecordedRun, sender: SpanRecord, edge: PlanEdge): Reason[] {
  const [edges, index] = [edgesOf(recorded, sender), Number(edge.port)];
  return edgeEvidence(recorded, sender, edge.kind === "branch" ? edges.slice(0, index + 1).slice(-MOST_CASES) : [edge]);
}

/** Why a sender's output came to this step. */
export function whySent(recorded: RecordedRun, sender: SpanRecord, to: SpanRecord): Reason[] {
  const edge = edgesOf(recorded, sender).find((each) => each.to.id === to.span.name && wasTaken(sender, each));
  const from = code(sender.span.name);
  function sentence(): string {
    if (edge?.kind === "error") return t`${from} failed, and its error edge leads here.`;
    if (edge?.loop) return t`${from} sent the loop round again, for pass ${to.span.pass?.at(-1) ?? 1}.`;
    if (edge?.kind === "parallel") return t`${from} started it as one of its parallel arms.`;
    if (edge?.kind !== "branch") return t`It follows ${from}.`;
    return edge.when ? t`${from} chose this branch.` : t`No case of ${from} held, so it took its else branch.`;
  }
  return [{ text: sentence(), source: sender }, ...(edge ? takingEvidence(recorded, sender, edge) : [])];
}

/** Why an edge was not taken by a sender that had ended. */
export function whyNotSent(recorded: RecordedRun, sender: SpanRecord, edge: PlanEdge): Reason[] {
  const from = code(sender.span.name);
  const because = (text: string, more: Reason[] = []) => [{ text, source: sender }, ...more];
  if (sender.span.status === "cancelled") return because(t`It was skipped because ${from} was cancelled.`);
  if (sender.span.status === "failed") return because(t`It was skipped because ${from} failed.`);
  if (edge.kind === "error") return because(t`It was skipped because ${from} did not fail.`);
  if (edge.kind === "parallel") return because(t`${from} left this arm out.`, edgeEvidence(recorded, sender, [edge]));
  const chosen = edgesOf(recorded, sender).find((each) => wasTaken(sender, each));
  if (!chosen) return [];
  const decisive = Number(chosen.port) < Number(edge.port) ? chosen : edge;
  return because(
    t`It was skipped because ${from} chose the branch to ${code(chosen.to.id)}.`,
    edgeEvidence(recorded, sender, [decisive]),
  );
}

/** Which way a step went on, if it had a choice. */
export function whyItWent(recorded: RecordedRun, record: SpanRecord): Reason[] {
  const edges = edgesOf(recorded, record);
  const chosen = edges.find((edge) => wasTaken(record, edge));
  const source = record.effects?.[0];
  if (chosen?.kind === "error") return [{ text: t`Its error edge led to ${code(chosen.to.id)}.`, source }];
  if (chosen?.kind === "branch")
    return [
      { text: t`It chose the branch to ${code(chosen.to.id)}.`, source },
      ...takingEvidence(recorded, record, chosen),
    ];
  const hasChosen = record.span.status === "succeeded" || record.span.status === "bypassed";
  const left = hasChosen ? edges.filter((edge) => edge.kind === "parallel" && !wasTaken(record, edge)) : [];
  if (left.length === 0) return [];
  return [
    { text: t`It left out ${names(left.map(({ to }) => to.id))}.` },
    ...edgeEvidence(recorded, record, left.slice(0, MOST_CASES)),
  ];
}
