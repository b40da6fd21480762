import { neededProperties } from "../language/chat.ts";
import { cronFault } from "../language/cron.ts";
import type { Problem } from "../language/diagnostics.ts";
import { messageOf } from "../language/errors.ts";
import type { InputCheck } from "../language/input.ts";
import type { Json, JsonObject, Path } from "../language/json.ts";
import type { Flow } from "../language/schema.ts";
import { isTemplate } from "../language/template.ts";
import { compileValue, holdsTemplate, type Renderer } from "../language/template-value.ts";
import { DEFAULT_ZONE, zoneFault } from "../language/time-zone.ts";
import type { Trigger, Webhook } from "../language/triggers.ts";
import { parseField, type Variables } from "../language/variables.ts";
import { t } from "../language/words.ts";
import { literalSecrets } from "./literal-secrets.ts";

export interface Schedule {
  cron: string;
  timezone: string;
  missed: "latest" | "skip";
  input: Renderer;
}

export interface Triggers {
  schedules: Schedule[];
  webhooks: Webhook[];
}

const REQUEST_PARTS = ["body", "query", "headers"];

const invalid = (path: Path, message: string): Problem => ({ code: "invalid_value", message, path });

export function compileTriggers(
  { triggers = [], input: schema }: Flow,
  checkInput: InputCheck | undefined,
  problems: Problem[],
): Triggers {
  const compiled: Triggers = { schedules: [], webhooks: [] };
  for (const [index, trigger] of triggers.entries()) {
    const path = ["triggers", index];
    const { cron, webhook } = trigger;
    if (webhook) {
      for (const key of Object.keys(trigger).filter((key) => key !== "webhook"))
        problems.push(
          invalid(
            [...path, key],
            key === "input"
              ? t`A webhook's input goes inside webhook, beside its secret.`
              : t`${key} belongs to a schedule, and this is a webhook. Make them two triggers.`,
          ),
        );
      if (compiled.webhooks.some(({ name }) => name === webhook.name))
        problems.push(
          invalid([...path, "webhook"], t`Another webhook has this address. Give this one a name of its own.`),
        );
      checkWebhook(webhook, [...path, "webhook"], problems);
      if (webhook.input === undefined) problems.push(...unmetByRequests(schema, [...path, "webhook"]));
      compiled.webhooks.push(webhook);
    } else if (cron === undefined) problems.push(invalid(path, t`A trigger needs cron or webhook.`));
    else compiled.schedules.push(compileSchedule({ ...trigger, cron }, path, checkInput, problems));
  }
  return compiled;
}

function compileSchedule(
  { cron, timezone = DEFAULT_ZONE, missed = "latest", input = {} }: Trigger & { cron: string },
  path: Path,
  checkInput: InputCheck | undefined,
  problems: Problem[],
): Schedule {
  const [badCron, badZone] = [cronFault(cron), zoneFault(timezone)];
  if (badCron) problems.push(invalid([...path, "cron"], badCron));
  if (badZone) problems.push({ code: "invalid_value", ...badZone, path: [...path, "timezone"] });
  const inputPath = [...path, "input"];
  problems.push(...literalSecrets(input, inputPath, false));
  try {
    if (!holdsTemplate(input)) checkInput?.(input);
  } catch (thrown) {
    problems.push(invalid(inputPath, t`Every run of this schedule would fail. ${messageOf(thrown)}`));
  }
  const render = compileValue(input, inputPath, {
    problem: (problem) => problems.push(problem),
    reference({ segments: [variable, key] }, at) {
      if (variable === "vars" || (variable === "payload" && [undefined, "time", "date"].includes(key as string)))
        return;
      problems.push(invalid(at, t`A schedule's input can read only vars, payload.time and payload.date.`));
    },
  });
  return { cron, timezone, missed, input: render };
}

function unmetByRequests(schema: JsonObject | undefined, path: Path): Problem[] {
  const unmet = neededProperties(schema ?? {}).filter((key) => !REQUEST_PARTS.includes(key));
  if (unmet.length === 0) return [];
  const message = t`The flow's input requires ${unmet.join(", ")}, and a request has only body, query and headers. Give the webhook an input, such as ${`${unmet[0]}: "{{ payload.body.${unmet[0]} }}"`}.`;
  return [{ code: "maybe_absent", message, path }];
}

export function checkWebhook(webhook: Webhook, path: Path, problems: Problem[]): void {
  const { secret, signature, header, tolerance, delivery_id } = webhook;
  const refuse = (key: keyof Webhook, message: string) => problems.push(invalid([...path, key], message));
  if (!isTemplate(secret)) problems.push(...literalSecrets(secret, [...path, "secret"], true));
  else if (webhookSecretName(secret) === undefined)
    refuse("secret", t`Write a webhook's secret as {{ secrets.NAME }}, with nothing round it.`);
  if (header !== undefined && signature !== undefined && signature !== "hmac")
    refuse("header", t`The ${signature} signature has headers of its own. Remove header.`);
  if (tolerance !== undefined && signature !== "stripe" && signature !== "standard")
    refuse("tolerance", t`Only the stripe and standard signatures carry a time. Remove tolerance.`);
  const [part, key] = parseField(delivery_id ?? "") ?? [];
  if (delivery_id !== undefined && !(REQUEST_PARTS.includes(String(part)) && (part === "body" || key)))
    refuse("delivery_id", t`delivery_id must be a path in body, query or headers, such as body.event_id.`);
  if (webhook.input === undefined) return;
  problems.push(...literalSecrets(webhook.input, [...path, "input"], false));
  compileWebhookInput(webhook.input, [...path, "input"], problems);
}

function compileWebhookInput(input: Json, path: Path, problems: Problem[]): Renderer {
  return compileValue(input, path, {
    problem: (problem) => problems.push(problem),
    reference({ segments: [variable, key] }, at) {
      if (variable === "vars" || (variable === "payload" && [undefined, ...REQUEST_PARTS].includes(key as string)))
        return;
      problems.push(
        invalid(at, t`A webhook's input can read only vars, payload.body, payload.query and payload.headers.`),
      );
    },
  });
}

/** The input of the run that a request starts. Throws a `StepFailure` if the request lacks what a template reads. */
export function webhookInput({ input }: Webhook, request: Json, vars: JsonObject): Json {
  if (input === undefined) return request;
  const variables: Partial<Variables> = { vars, payload: request };
  return compileWebhookInput(input, [], [])(variables as Variables);
}

/** The name in `{{ secrets.NAME }}`. */
export function webhookSecretName(secret: string): string | undefined {
  const [, word, quoted] = /^\{\{\s*secrets(?:\.([^\s.|}]+)|\[\s*["']([^"']+)["']\s*\])\s*\}\}$/.exec(secret) ?? [];
  return word ?? quoted;
}
