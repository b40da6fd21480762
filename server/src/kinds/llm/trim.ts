import type { PromptTooLong } from "../../models/failures.ts";
import type { ModelMessage, ModelRequest } from "../../models/messages.ts";
import { messageTokens, promptTokens, textTokens } from "../../models/tokens.ts";

const MARK = "\n[… cut to fit …]\n";
/** The rest of the window is for the reply, and for the error in our count. */
const SHARE_OF_WINDOW = 0.7;
const SHARE_IF_UNKNOWN = 0.5;
const FEWEST_TOKENS = 16;

/** The start and the end of a text are where its instructions stand. */
function cutMiddle(text: string, tokens: number): string {
  if (textTokens(text) <= tokens) return text;
  const half = Math.floor((text.length * (tokens - textTokens(MARK))) / textTokens(text) / 2);
  return `${text.slice(0, half)}${MARK}${text.slice(text.length - half)}`.replace(/\p{Surrogate}/gu, "");
}

/** The size to which the largest must be cut for all to lose `excess` between them. */
function ceilingFor(sizes: number[], excess: number): number {
  const sorted = sizes.toSorted((left, right) => right - left);
  let total = 0;
  for (const [index, size] of sorted.entries()) {
    total += size;
    const ceiling = Math.floor((total - excess) / (index + 1));
    if (ceiling >= (sorted[index + 1] ?? 0)) return ceiling;
  }
  return 0;
}

/**
 * Drops the oldest exchanges before `question`, and then cuts the longest messages.
 * Undefined if nothing can be taken out.
 */
export function trimmed(request: ModelRequest, question: ModelMessage | undefined, { size }: PromptTooLong) {
  const tokens = promptTokens(request);
  const room = size.window && Math.max(size.window - (request.max_tokens ?? 0), size.window / 4);
  const share = room ? SHARE_OF_WINDOW * Math.min(1, room / (size.prompt ?? tokens)) : SHARE_IF_UNKNOWN;
  let excess = tokens - Math.floor(tokens * share);
  let isPast = false;
  const kept = request.messages.filter((message) => {
    isPast ||= message === question || (excess <= 0 && message.role === "user");
    if (isPast || message.role === "system") return true;
    excess -= messageTokens(message);
    return false;
  });
  const sizes = kept.map(({ content }) => textTokens(content));
  const ceiling = Math.max(FEWEST_TOKENS, ceilingFor(sizes, excess));
  const messages = kept.map((message) => ({ ...message, content: cutMiddle(message.content, ceiling) }));
  const shorter = { ...request, messages };
  return promptTokens(shorter) < tokens ? shorter : undefined;
}
