import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import type { Callable } from "../kinds/handler.ts";
import type { Registry, Scope } from "./registry.ts";
import { REST, type WorkSpan } from "./work-span.ts";

function nextHop({ attempt, hops }: WorkSpan, name: string): number {
  const { maxHops } = attempt.delivery.sender;
  if (hops < maxHops) return hops + 1;
  throw new StepFailure("hop_limit", `Calling "${name}" would nest calls more than ${maxHops} deep (limits.max_hops).`);
}

export async function runFlowWithin(work: WorkSpan, name: string, input: Json): Promise<Json> {
  const { attempt, span, signal, heldSlots, metadata } = work;
  const { topic } = attempt.variables.message;
  signal.throwIfAborted();
  const hops = nextHop(work, name);
  const onWaiting = (waits: boolean) => work.setRest(waits ? REST.person : REST.elsewhere);
  const { request, sender } = attempt.delivery;
  work.setRest(REST.elsewhere);
  try {
    const call = { name, input, request, span, attempt: attempt.variables.attempt, hops, signal, heldSlots };
    return await sender.runFlow({
      ...call,
      carried: { topic, metadata },
      deadline: () => attempt.deadline(),
      onWaiting,
    });
  } finally {
    work.setRest(REST.none);
  }
}

/** The agent's handler is given this same work, so the call has no span or attempt of its own. */
export async function callAgentWithin(work: WorkSpan, name: string, payload: Json): Promise<Json> {
  work.hops = nextHop(work, name);
  work.calledAgent = name;
  const { variables: outer, delivery } = work.attempt;
  const { gateway, sender, request } = delivery;
  const message = {
    ...outer.message,
    id: work.messageId,
    span_id: work.span,
    from: request.step,
    action: null,
    metadata: work.metadata,
    payload,
    hops: work.hops,
  };
  const variables = { ...outer, payload, message };
  const { rehearsal, registry, meters } = gateway;
  const find = (among: Registry) => among.byName(name, sender.scope);
  const agent = rehearsal?.cast({ delivery, variables, target: name, isBeneath: true, find }) ?? find(registry);
  const settings = agent.settings(variables);
  const metered = meters.begin(agent, settings, sender.isOfEvent);
  work.onClose(() => metered?.end("called off"));
  await work.admit(agent.paces());
  metered?.enter("working");
  const { written, secrets } = agent;
  if (agent.kind?.waits) work.beginWait();
  try {
    const reply = await agent.handler.handle({ work, settings, written, secrets, variables, failures: [] });
    metered?.end("replied");
    return (reply ?? null) as Json;
  } finally {
    metered?.end("failed");
  }
}

export function describeCallable(registry: Registry, scope: Scope, type: "agent" | "flow", name: string): Callable {
  if (type === "agent") {
    const { description, input } = registry.byName(name, scope);
    return { description, input };
  }
  const { plan } = scope.pins.callee(name, true).revision;
  return { description: plan.description, input: plan.inputSchema };
}
