import type { PlanStep } from "../compiler/plan.ts";
import type { Failure } from "../language/errors.ts";
import type { Json, JsonObject } from "../language/json.ts";
import { requestMessage } from "../language/message.ts";
import type { Variables } from "../language/variables.ts";
import type { Frame, Parcel, RunState } from "./state.ts";

/** What a step starts with. */
export interface Arrival {
  parcels: Parcel[];
  payload: Json;
  /** The payload is not simply its sender's output, so the journal must hold it. */
  isBuilt: boolean;
  isEdited?: true;
  missing?: string[];
  partial?: true;
  /** A guarded join that did not get its arms starts only to fail. */
  error?: Failure;
}

/** Rule 3: the graph fixes the payload's shape, and the file its order. */
export function arrivalAt(step: PlanStep, parcels: Parcel[]): Arrival {
  if (!step.isJoin) return { parcels, payload: parcels[0]?.payload ?? null, isBuilt: false };
  parcels.sort((left, right) => left.sender.index - right.sender.index);
  return {
    parcels,
    payload: Object.fromEntries(parcels.map(({ sender, payload }) => [sender.id, payload])),
    isBuilt: true,
  };
}

function metadataOf({ chain }: RunState, parcels: Parcel[]): JsonObject {
  const first = parcels[0]?.metadata ?? chain.metadata;
  if (parcels.every(({ metadata }) => metadata === first)) return first;
  return Object.fromEntries(parcels.flatMap(({ metadata }) => Object.entries(metadata)));
}

export function variablesAt(
  run: RunState,
  frame: Frame,
  step: PlanStep,
  span: string,
  { parcels, payload, missing = [] }: Arrival,
): Variables {
  const from = parcels.length === 1 && parcels[0] ? parcels[0].sender.id : run.plan.name;
  return {
    payload,
    input: run.input,
    steps: run.outputs,
    history: run.history,
    message: requestMessage(run.chain, {
      span,
      from,
      action: step.action ?? null,
      payload,
      at: run.now,
      metadata: metadataOf(run, parcels),
    }),
    pass: frame.passes.at(-1) ?? 1,
    attempt: 1,
    missing,
    vars: run.vars,
  };
}

export function withPayload(variables: Variables, payload: Json): Variables {
  return payload === variables.payload
    ? variables
    : { ...variables, payload, message: { ...variables.message, payload } };
}

/** The variables of a call beneath a step, which has a message of its own. */
export function forCall(run: RunState, variables: Variables, span: string): Variables {
  const { from, action, payload, metadata } = variables.message;
  return {
    ...variables,
    attempt: 1,
    message: requestMessage(run.chain, { span, from, action, payload, at: run.now, metadata }),
  };
}
