import { t } from "@signalbox/shared/language/words";
import type { Hop } from "@signalbox/shared/trace/hops";
import type { SpanRecord } from "@signalbox/shared/trace/span";

export interface Stage {
  at: number;
  text: string;
  isTrouble?: boolean;
}

function routed({ port, to }: NonNullable<Hop["edge"]>): string {
  if (to === "$end") return t`Routed to the end of its path`;
  return port === "error" ? t`Routed to ${to} on the error edge` : t`Routed to ${to}`;
}

function delivery({ span }: SpanRecord): Stage[] {
  const { name, started_at, admitted_at, attempts, target, question, answer, ended_at, error, status } = span;
  const stages: Stage[] = [];
  const isQueued = target !== undefined && span.items === undefined && status !== "bypassed" && !span.supplied;
  if (isQueued || admitted_at !== undefined) stages.push({ at: started_at, text: t`Queued for ${target ?? name}` });
  if (!isQueued) stages.push({ at: admitted_at ?? started_at, text: t`Delivered to ${name}` });
  for (const { attempt, agent, started_at, ended_at, error } of attempts) {
    const text = attempt === 1 ? t`Delivered to ${agent}` : t`Delivered again to ${agent}, attempt ${attempt}`;
    stages.push({ at: started_at, text });
    if (error && ended_at !== null)
      stages.push({ at: ended_at, text: t`Attempt ${attempt} failed with ${error.code}`, isTrouble: true });
  }
  if (question) stages.push({ at: question.at, text: t`Put to a person` });
  if (answer) stages.push({ at: answer.at, text: answer.approve ? t`Approved by a person` : t`Refused by a person` });
  stages.sort((left, right) => left.at - right.at);
  if (ended_at === null) return stages;
  if (error) return [...stages, { at: ended_at, text: t`${name} failed`, isTrouble: true }];
  if (status === "cancelled") return [...stages, { at: ended_at, text: t`Cancelled` }];
  if (status === "bypassed") return [...stages, { at: ended_at, text: t`Handed on untouched` }];
  return [...stages, { at: ended_at, text: span.cached ? t`Answered from the cache` : t`${name} replied` }];
}

/** What became of a message, from its making to its receiver's reply. */
export function lifeOf({ record, part, edge }: Pick<Hop, "record" | "part" | "edge">): Stage[] {
  const { span, sender, parent } = record;
  if (part === "request") return [{ at: span.started_at, text: t`Created by ${sender}` }, ...delivery(record)];
  const at = span.ended_at ?? span.started_at;
  const created = { at, text: t`Created by ${span.name}` };
  if (!edge) return parent ? [created, { at, text: t`Returned to ${parent.span.name}` }] : [created];
  const receiver = record.effects?.find((effect) => effect.span.name === edge.to);
  return [created, { at, text: routed(edge) }, ...(receiver ? delivery(receiver) : [])];
}
