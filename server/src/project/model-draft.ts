import { check } from "@signalbox/shared/language/check";
import { messageOf } from "@signalbox/shared/language/errors";
import type { JsonObject } from "@signalbox/shared/language/json";
import { HIDDEN, type ModelSettings, modelHost, modelSchema } from "@signalbox/shared/language/model-settings";
import { isTemplate, Template } from "@signalbox/shared/language/template";
import { Refusal } from "../refusal.ts";
import { secretsIn } from "./secret-hosts.ts";

const CREDENTIAL_HEADER = /auth|key|token|secret|cookie|password|signature/i;

const hidden = <Value>(value: Value) => (secretsIn(value).length > 0 ? value : HIDDEN);

function withHeaders(model: ModelSettings, change: (value: unknown, header: string) => unknown): ModelSettings {
  if (!model.headers) return model;
  const entries = Object.entries(model.headers).map(([header, value]) => [header, change(value, header)]);
  return { ...model, headers: Object.fromEntries(entries) };
}

/** A model as the API shows it: without the keys that somebody has written out in the file. */
export function shownModel(model: ModelSettings): ModelSettings {
  const shown = withHeaders(model, (value, header) => (CREDENTIAL_HEADER.test(header) ? hidden(value) : value));
  return model.api_key ? { ...shown, api_key: hidden(model.api_key) } : shown;
}

/** Checks a model that came through the API, and puts back what `shownModel` hid, if it still goes to the same host. */
export function readDraft(draft: JsonObject, saved: ModelSettings | undefined): ModelSettings {
  const { value: model, problems } = check(modelSchema, draft);
  if (!model) throw new Refusal("bad_request", problems.map(({ message }) => message).join(" "));
  const restored = <Value>(label: string, value: Value, stored: Value | undefined): Value => {
    try {
      if (isTemplate(value)) new Template(value);
    } catch (thrown) {
      throw new Refusal("bad_request", `The ${label} is no valid template: ${messageOf(thrown)}`);
    }
    if (value !== HIDDEN) return value;
    if (saved && stored !== undefined && modelHost(saved) === modelHost(model)) return stored;
    throw new Refusal("bad_request", `The stored ${label} is not sent to another host. Enter it again.`);
  };
  const whole = withHeaders(model, (value, header) => restored(`${header} header`, value, saved?.headers?.[header]));
  return model.api_key ? { ...whole, api_key: restored("key", model.api_key, saved?.api_key) } : whole;
}
