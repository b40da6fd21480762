import { STATUS_CODES } from "node:http";
import { StepFailure } from "@signalbox/shared/language/errors";
import { decode, mediaType, readPast } from "./bodies.ts";

const EXCERPT_CHARACTERS = 500;
/** Far more than is shown, so that a secret which starts in the excerpt is read, and blanked, whole. */
const READ_BYTES = 64 * 1024;

/** The failure for an answer with a status of 400 or more. */
export async function statusFailure(response: Response, blank: (text: string) => string): Promise<StepFailure> {
  const { status } = response;
  // The status is the news, even when the body breaks off.
  const bytes = await readPast(response, READ_BYTES).catch(() => Buffer.alloc(0));
  const text = blank(decode(bytes, mediaType(response)) ?? bytes.toString());
  const excerpt = text
    .slice(0, EXCERPT_CHARACTERS)
    .replace(/\p{Surrogate}$/u, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  const detail = excerpt ? `: ${excerpt}${text.length > EXCERPT_CHARACTERS ? "…" : ""}` : ".";
  const retryAfterMs = retryAfter(response.headers.get("retry-after"));
  return new StepFailure("agent_error", `${`Answered ${status} ${STATUS_CODES[status] ?? ""}`.trim()}${detail}`, {
    status,
    permanent: status < 500 && status !== 408 && status !== 429,
    ...(retryAfterMs !== undefined && { retryAfterMs }),
  });
}

/** The header holds seconds or a date. */
function retryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  const seconds = Number(header);
  const milliseconds = Number.isNaN(seconds) ? Date.parse(header) - Date.now() : Math.ceil(seconds * 1000);
  return Number.isFinite(milliseconds) ? Math.max(0, milliseconds) : undefined;
}
