import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import { readKey } from "@signalbox/shared/language/variables";

const TOO_LONG =
  /context_length_exceeded|exceed_context_size|maximum context length|exceeds? (?:the )?(?:\w+ ){0,2}context (?:size|window|length|limit)|(?:prompt|input) is too long|range of input length|longer than the maximum model length|input token count .{0,20}exceeds/i;
const WINDOW = /(?:context (?:length|size|window)(?: is| of)?(?: only)? \(?|model length of |> |\[1, ?)(\d{2,})/i;
const TOKEN_COUNT = /(\d+) (?:input )?tokens/g;

export class PromptTooLong extends StepFailure {
  /** `size` is what the server said, or the settings, of the tokens that fit and of those in the prompt. */
  constructor(
    model: string,
    cause: string,
    readonly size: { window?: number; prompt?: number },
    status?: number,
  ) {
    const advice = "Shorten it, or set trim: true on the step.";
    super("agent_error", `The prompt is too long for the model ${model}. ${advice} ${cause}`, {
      permanent: true,
      status,
    });
  }
}

/** Servers have no common code for it. */
export function asTooLong(model: string, said: string, failure: StepFailure): PromptTooLong | undefined {
  const { status, message } = failure.failure;
  if (status === 429 || (status !== 413 && !TOO_LONG.test(said))) return undefined;
  const window = Number(WINDOW.exec(said)?.[1]) || undefined;
  const prompt = Math.max(0, ...[...said.matchAll(TOKEN_COUNT)].slice(0, 10).map(([, count]) => Number(count)));
  return new PromptTooLong(model, message, { window, prompt: window && prompt > window ? prompt : undefined }, status);
}

/** The sentence in a server's error, wherever that server puts it. */
export function sentenceOf(error: unknown): string {
  if (typeof error === "string") return error;
  if (error instanceof Error) return error.message;
  const inner = ["error", "message", "detail"].map((key) => readKey(error, key)).find(Boolean);
  return inner ? sentenceOf(inner) : (JSON.stringify(error) ?? messageOf(error));
}

/** The SDK wraps what our own client throws. */
export function ownFailure(thrown: unknown): StepFailure | undefined {
  if (thrown instanceof StepFailure) return thrown;
  return thrown instanceof Error ? ownFailure(thrown.cause) : undefined;
}

/** A server that refuses a request, or says when to come back, is up. */
export function isOutage({ failure, advice }: StepFailure): boolean {
  const isAnswer = advice.permanent || advice.retryAfterMs !== undefined || failure.status === 429;
  return failure.code === "agent_error" && !isAnswer;
}
