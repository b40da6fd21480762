import { StepFailure } from "@signalbox/shared/language/errors";
import type { ModelSettings } from "@signalbox/shared/language/model-settings";
import type { Usage } from "@signalbox/shared/language/usage";
import type { Clock } from "../clock.ts";
import { readPast } from "../network/bodies.ts";
import { Breaker } from "./breaker.ts";
import type { Endpoint } from "./endpoint.ts";
import { isOutage, ownFailure, PromptTooLong, sentenceOf } from "./failures.ts";

const LARGEST_ANSWER_BYTES = 64 * 2 ** 20;

export interface BatchListener {
  signal: AbortSignal;
  traceparent?: string;
  spend?(usage: Usage): void;
}

export interface BatchAnswer {
  text: string;
  host: string;
}

/** llama.cpp answers 500 for input that does not fit its batch. */
export const isTooLarge = (failure: StepFailure) =>
  failure instanceof PromptTooLong || /too large to process/.test(failure.message);

/** A model that takes many texts in one request, and answers in one piece. */
export abstract class BatchModel {
  readonly breaker: Breaker;

  constructor(
    readonly name: string,
    readonly settings: ModelSettings,
    private readonly connect: () => Endpoint,
    clock: Clock,
  ) {
    this.breaker = new Breaker(name, settings.breaker, clock);
  }

  protected async post(path: string, request: object, listener: BatchListener): Promise<BatchAnswer> {
    const { breaker, settings } = this;
    const { signal } = listener;
    const endpoint = this.connect();
    const { host } = endpoint.base;
    breaker.enter();
    try {
      const response = await endpoint.post(path, { model: settings.model, ...request, ...settings.body }, listener);
      const body = await readPast(response, LARGEST_ANSWER_BYTES);
      breaker.answered();
      return { text: body.toString(), host };
    } catch (thrown) {
      if (ownFailure(signal.reason)?.failure.code === "timeout")
        breaker.failed(`${host} did not answer before the step's timeout.`);
      signal.throwIfAborted();
      const said = `The answer from ${host} broke off: ${endpoint.blank(sentenceOf(thrown))}`;
      const failure = ownFailure(thrown) ?? new StepFailure("agent_error", said);
      if (isOutage(failure) && !isTooLarge(failure)) breaker.failed(failure.message);
      else breaker.answered();
      throw failure;
    }
  }
}
