import { setTimeout as sleep } from "node:timers/promises";
import { check } from "@signalbox/shared/language/check";
import { type RunErrorCode, StepFailure } from "@signalbox/shared/language/errors";
import { jsonObject, wholeNumber } from "@signalbox/shared/language/fields";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { type ReplyDetails, ROLES } from "@signalbox/shared/language/message";
import { nestsDeeperThan } from "@signalbox/shared/language/payload";
import { FLOW_TARGET } from "@signalbox/shared/language/routes";
import { topic as topicSchema } from "@signalbox/shared/language/topics";
import { z } from "zod";
import type { Secrets } from "../project/secrets.ts";
import { storableValue } from "./storable.ts";
import { REST, type WorkSpan } from "./work-span.ts";

/** Metadata travels whole with every message of a chain, where a large payload would be stored once. */
const MOST_METADATA_CHARACTERS = 64 * 1024;

const STORE_AGAIN_MS = 500;
/** How the name of a request's span begins. */
export const REQUEST_SPAN = "request ";

export const metadataSchema = jsonObject.refine(
  (metadata) =>
    !nestsDeeperThan(metadata, LIMITS.nesting) && JSON.stringify(metadata).length <= MOST_METADATA_CHARACTERS,
  `must be at most 64 KB of JSON, and ${LIMITS.nesting} levels deep`,
);

const detailsSchema = z.strictObject({
  topic: topicSchema.nullish(),
  role: z.enum(ROLES).nullish(),
  metadata: metadataSchema.nullish(),
  version: wholeNumber(1).nullish(),
});

function checked<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  name: string,
  code: RunErrorCode,
): z.infer<Schema> {
  const result = check(schema, value, [name]);
  if (result.problems)
    throw new StepFailure(code, result.problems.map(({ message }) => message).join(" "), { permanent: true });
  return result.value;
}

export const checkedMetadata = (metadata: JsonObject) =>
  checked(metadataSchema, metadata, "metadata", "invalid_output");

export const checkedDetails = (given: ReplyDetails, secrets: Secrets) =>
  checked(detailsSchema, storableValue(given, secrets), "reply", "invalid_output");

/** Lays what an agent says of its reply over what it has said before. */
export function addDetails({ attempt, services }: WorkSpan, given: ReplyDetails): void {
  const { topic, role, metadata, version } = checkedDetails(given, services.project.secrets);
  attempt.details = {
    ...attempt.details,
    ...(topic && { topic }),
    ...(role && { role }),
    ...(version && { version }),
    ...(metadata && { metadata: { ...attempt.details?.metadata, ...metadata } }),
  };
}

/** Sends a message as a span beneath some work. Gives the reply's payload if it waits for one. */
export async function sendBeneath(
  work: WorkSpan,
  { topic, payload, key, waits }: { topic: string; payload: Json; key: string; waits: boolean },
): Promise<Json> {
  const { attempt, services } = work;
  const { sender } = attempt.delivery;
  checked(topicSchema, topic, "topic", "agent_error");
  const sent = storableValue(payload, services.project.secrets);
  const name = (waits ? REQUEST_SPAN : "send ") + topic;
  return work.child({ kind: "work", name, key, request: sent }, async (child) => {
    const { priority } = attempt.variables.message;
    const { span: span_id, hops, heldSlots, signal, metadata, agentName } = child;
    const from = agentName === "publish" ? FLOW_TARGET + sender.scope.plan.name : agentName;
    const draft = { trace_id: sender.outerTraceId, span_id, from, topic, payload: sent, metadata, priority, hops };
    const { rehearsal } = attempt.delivery.gateway;
    if (rehearsal?.post) return rehearsal.post(child, { draft, waits });
    const deadline = attempt.deadline();
    const posted = sender.post({
      draft,
      waits,
      signal,
      heldSlots,
      deadline: Number.isFinite(deadline) ? deadline : undefined,
      awaitRoom: () => child.resting(REST.held, sleep(STORE_AGAIN_MS), waits ? REST.elsewhere : REST.none),
    });
    return (await (waits ? child.resting(REST.elsewhere, posted) : posted))?.payload ?? null;
  });
}
