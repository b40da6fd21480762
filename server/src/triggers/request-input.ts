import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import type { Webhook } from "@signalbox/shared/language/triggers";
import { parseField, readKey } from "@signalbox/shared/language/variables";
import { contentHash } from "../ids.ts";
import { Secrets } from "../project/secrets.ts";
import { storable } from "../runtime/storable-input.ts";
import { type RequestHead, SECRET_PARAMETER } from "./proof.ts";
import { fieldsOf } from "./request-body.ts";

/** A signature counts too: whoever reads it beside its body can send the request again. */
const CREDENTIAL_HEADER =
  /authorization|cookie|secret|password|signature|hmac|api-?key|(^|[-_])(token|jwt)([-_]|$)|^x-(original-ur[il]|forwarded-uri)$/;

export interface Door {
  webhook: Webhook;
  secret: string;
}

/** What the flow gets of a request: nothing that would let its reader in, here or elsewhere. */
export function inputOf({ headers, query }: RequestHead, body: Json, doors: Door[], secrets: Secrets): JsonObject {
  const isSecret = (value: unknown) => doors.some(({ secret }) => value === secret);
  const isCarrier = (name: string) => doors.some(({ webhook }) => webhook.header?.toLowerCase() === name);
  const input = storable({
    body,
    query: fieldsOf([...query].filter(([name, value]) => name !== SECRET_PARAMETER && !isSecret(value))),
    headers: Object.fromEntries(
      Object.entries(headers)
        .filter(([name, value]) => !CREDENTIAL_HEADER.test(name) && !isCarrier(name) && !isSecret(value))
        .map(([name, value]) => [name, String(value)]),
    ),
  });
  return blanked(input, doors, secrets) as JsonObject;
}

/** A secret that is written into the flow is not one of the project's. */
export function blanked(value: Json, doors: Door[], secrets: Secrets): Json {
  return doors.reduce(
    (rest, { secret }) => new Secrets("", { SIGNALBOX_SECRET_webhook: secret }).blankValue(rest),
    secrets.blankValue(value),
  );
}

const USUAL_IDS: Record<string, string[]> = {
  github: ["headers.x-github-delivery"],
  stripe: ["body.id"],
  standard: ["headers.webhook-id", "headers.svix-id"],
};

/** What a repeat of this request has too, if anything. */
export function deliveryIdOf(webhook: Webhook, head: RequestHead, body: Json, bytes: Uint8Array): string | undefined {
  const request = { body, query: fieldsOf(head.query), headers: head.headers };
  const usual = USUAL_IDS[webhook.signature ?? ""] ?? ["headers.idempotency-key"];
  for (const field of webhook.delivery_id === undefined ? usual : [webhook.delivery_id]) {
    const path = parseField(field.startsWith("headers") ? field.toLowerCase() : field) ?? [];
    const id = path.reduce<unknown>(readKey, request);
    if (id === undefined || id === null || id === "") continue;
    // Reading has rounded such a number, so two ids could look the same.
    if (typeof id === "number" && !Number.isSafeInteger(id)) return contentHash(bytes);
    return isObject(id) || Array.isArray(id) ? contentHash(JSON.stringify(id)) : String(id);
  }
  return undefined;
}
