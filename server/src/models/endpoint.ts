import { StepFailure } from "@signalbox/shared/language/errors";
import { type ModelSettings, modelAddress } from "@signalbox/shared/language/model-settings";
import type { GuardedClient, Trust } from "../network/guarded-client.ts";
import { statusFailure } from "../network/status-failure.ts";
import type { Project } from "../project/project.ts";
import { Secrets } from "../project/secrets.ts";
import { asTooLong, sentenceOf } from "./failures.ts";

const KEY_HINT = "Check the model's API key.";
const HINTS: Record<number, string> = {
  401: KEY_HINT,
  403: KEY_HINT,
  404: "Check the model's name, and its address, which usually ends in /v1.",
};

function sentenceIn(body: string): string {
  try {
    return sentenceOf(JSON.parse(body));
  } catch {
    return body;
  }
}

/** A model's server, with its credentials as they now stand. */
export class Endpoint {
  readonly base: URL;
  private readonly headers: Record<string, string>;
  private readonly trust: Trust;
  /** A key that was just typed, or written in the settings, is none of the project's secrets. */
  private readonly ownKey: Secrets | undefined;

  constructor(
    private readonly name: string,
    settings: ModelSettings,
    private readonly project: Project,
    private readonly client: GuardedClient,
    typedKey?: string,
  ) {
    const secrets = new Set<string>();
    const render = (template: string) => {
      const rendered = project.render(template);
      for (const secret of rendered.secrets) secrets.add(secret);
      return rendered.text.trim();
    };
    const key = typedKey?.trim() || render(settings.api_key ?? "");
    if (key && project.secrets.blank(key) === key) this.ownKey = new Secrets("", { SIGNALBOX_SECRET_api_key: key });
    const isAnthropic = settings.provider === "anthropic";
    this.headers = {
      ...(isAnthropic && { "anthropic-version": "2023-06-01" }),
      ...(key && (isAnthropic ? { "x-api-key": key } : { authorization: `Bearer ${key}` })),
    };
    for (const [header, value] of Object.entries(settings.headers ?? {}))
      this.headers[header.toLowerCase()] = render(String(value));
    const unsendable = Object.keys(this.headers).find((header) => /[^\t -~]/.test(header + this.headers[header]));
    if (unsendable)
      throw new StepFailure(
        "agent_error",
        `The ${unsendable} header of the model ${name} holds a character that cannot be sent. Enter its key or value again.`,
        { permanent: true },
      );
    const boundSecrets = [...secrets].flatMap((secret) => {
      const hosts = project.boundHosts(secret);
      return hosts ? [{ name: secret, hosts }] : [];
    });
    this.trust = { hostIsWritten: true, boundSecrets };

    this.base = new URL(modelAddress(settings));
    // People paste the whole address of a call, and Anthropic's own clients take theirs without /v1.
    const path = this.base.pathname.replace(/(\/chat\/completions|\/messages|\/embeddings|\/rerank)?\/*$/, "");
    this.base.pathname = `${path}${isAnthropic && !path.endsWith("/v1") ? "/v1" : ""}/`;
  }

  blank(text: string): string {
    const blanked = this.project.secrets.blank(text);
    return this.ownKey?.blank(blanked) ?? blanked;
  }

  /** Throws for a status of 400 or more. */
  async fetch(path: string, init: RequestInit): Promise<Response> {
    const url = new URL(this.base);
    const [pathname, query] = path.split("?");
    url.pathname += pathname;
    for (const [key, value] of new URLSearchParams(query)) url.searchParams.set(key, value);
    const headers = { ...Object.fromEntries(new Headers(init.headers)), ...this.headers };
    const response = await this.client.fetch(url, { ...init, headers }, this.trust);
    if (response.status >= 400) throw await this.failureOf(response);
    return response;
  }

  /** A key that is null is left out, which is how the settings' `body` removes one. */
  post(path: string, body: object, { signal, traceparent }: { signal: AbortSignal; traceparent?: string }) {
    return this.fetch(path, {
      method: "POST",
      headers: { "content-type": "application/json", ...(traceparent && { traceparent }) },
      body: JSON.stringify(Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null))),
      signal,
    });
  }

  private async failureOf(response: Response): Promise<StepFailure> {
    const { status, headers } = response;
    let body = "";
    const answered = await statusFailure(response, (text) => {
      body = text;
      return this.blank(sentenceIn(text));
    });
    const sentence = answered.message.replace(/^Answered/, `${this.base.host} answered`).replace(/[^.!?…]$/u, "$&.");
    const failure = new StepFailure("agent_error", [sentence, HINTS[status]].filter(Boolean).join(" "), {
      status,
      // OpenAI answers 429 for an account with no credit too.
      permanent: answered.advice.permanent || body.includes('"insufficient_quota"'),
      retryAfterMs: Math.max(0, Math.ceil(Number(headers.get("retry-after-ms")))) || answered.advice.retryAfterMs,
    });
    return asTooLong(this.name, body, failure) ?? failure;
  }
}
