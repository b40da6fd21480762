import { StepFailure } from "@signalbox/shared/language/errors";
import { startOf } from "@signalbox/shared/language/json";
import type { ModelSettings } from "@signalbox/shared/language/model-settings";
import type { Usage } from "@signalbox/shared/language/usage";
import type { Clock } from "../clock.ts";
import { Breaker } from "./breaker.ts";
import { Dialect } from "./dialect.ts";
import type { Endpoint } from "./endpoint.ts";
import { asTooLong, isOutage, ownFailure, PromptTooLong, sentenceOf } from "./failures.ts";
import type { ModelReply, ModelRequest } from "./messages.ts";
import { ReasoningSplitter } from "./reasoning.ts";
import { ReplyReader } from "./reply-reader.ts";
import type { FileBytes } from "./sdk-prompt.ts";
import { openStream } from "./sdk-stream.ts";
import { bytesToTokens, priced, promptTokens } from "./tokens.ts";

/** The count of tokens is a guess, so a prompt near the window is left for the server to judge. */
const WINDOW_MARGIN = 1.25;
const CAUSE_LENGTH = 500;

export interface Listener {
  signal: AbortSignal;
  traceparent?: string;
  stream(text: string): void;
  log(text: string): void;
  spend(usage: Usage): void;
}

/** One model of the settings, with what has been learnt of its server. */
export class Model {
  readonly breaker: Breaker;
  private readonly dialect: Dialect;

  constructor(
    readonly name: string,
    readonly settings: ModelSettings,
    private readonly connect: () => Endpoint,
    clock: Clock,
  ) {
    this.breaker = new Breaker(name, settings.breaker, clock);
    this.dialect = new Dialect(settings);
  }

  checkLength(request: ModelRequest): void {
    const window = this.settings.context_window;
    const prompt = promptTokens(request);
    if (window === undefined || prompt <= window * WINDOW_MARGIN) return;
    const cause = `It has about ${prompt} tokens, and context_window is ${window}.`;
    throw new PromptTooLong(this.name, cause, { window, prompt });
  }

  async send(request: ModelRequest, listener: Listener, bytes: FileBytes = new Map()): Promise<ModelReply> {
    const endpoint = this.connect();
    this.breaker.enter();
    const splitter = new ReasoningSplitter((text) => listener.stream(text), this.dialect.opensInReasoning);
    const reader = new ReplyReader(splitter, (text) => listener.log(text));
    // Ends the connection when reading stops early.
    const done = new AbortController();
    const signal = AbortSignal.any([listener.signal, done.signal]);
    try {
      for await (const part of await this.open(request, endpoint, bytes, signal, listener)) reader.read(part);
      const reply = reader.reply();
      this.dialect.opensInReasoning = this.settings.opens_in_reasoning ?? splitter.closedUnopened;
      this.breaker.answered();
      return reply;
    } catch (thrown) {
      done.abort();
      if (listener.signal.aborted) {
        const isSilent = reader.bytes === 0 && ownFailure(listener.signal.reason)?.failure.code === "timeout";
        if (isSilent) this.breaker.failed(`${endpoint.base.host} did not answer before the step's timeout.`);
        throw listener.signal.reason;
      }
      const failure = this.explain(thrown, endpoint);
      if (isOutage(failure)) this.breaker.failed(failure.message);
      else if (failure.failure.status !== undefined) this.breaker.answered();
      throw failure;
    } finally {
      if (reader.finish || reader.bytes > 0) listener.spend(this.usageOf(request, reader));
    }
  }

  private async open(request: ModelRequest, endpoint: Endpoint, bytes: FileBytes, signal: AbortSignal, to: Listener) {
    for (;;) {
      const wording = this.dialect.wordingFor(request);
      try {
        const { traceparent } = to;
        return await openStream({ settings: this.settings, endpoint, request, wording, bytes, signal, traceparent });
      } catch (thrown) {
        const failure = ownFailure(thrown);
        if (!failure || failure instanceof PromptTooLong || !this.dialect.learn(request, wording, failure))
          throw thrown;
        to.log(`${failure.message} Asking in another way.`);
      }
    }
  }

  private explain(thrown: unknown, endpoint: Endpoint): StepFailure {
    const own = ownFailure(thrown);
    if (own) return own;
    const said = startOf(endpoint.blank(sentenceOf(thrown)), CAUSE_LENGTH);
    if (thrown instanceof Error && thrown.name === "AI_UnsupportedFunctionalityError")
      return new StepFailure("agent_error", `The model ${this.name} cannot take this: ${said}`, { permanent: true });
    const failure = new StepFailure("agent_error", `The reply from ${endpoint.base.host} broke off: ${said}`);
    return asTooLong(this.name, said, failure) ?? failure;
  }

  private usageOf(request: ModelRequest, { finish, bytes }: ReplyReader): Usage {
    const input = finish?.usage.inputTokens.total;
    const output = finish?.usage.outputTokens.total;
    if (input || output) return priced(this.settings, input ?? 0, output ?? 0);
    return { ...priced(this.settings, promptTokens(request), bytesToTokens(bytes)), estimated: true };
  }
}
