import { inspect } from "node:util";

export interface ErrorDetails {
  /** Thrown from an agent or a tool: the call is not retried. */
  permanent?: boolean;
  /** The least pause before another try. */
  retryAfterMs?: number;
  /** The HTTP status, if the server answered with one. */
  status?: number;
  /** The message that has no reply. `Client.reply` can look again. */
  messageId?: string;
}

/** A failure with one of the server's codes. An agent that throws one fails with that code. */
export class SignalboxError extends Error implements ErrorDetails {
  override readonly name = "SignalboxError";
  declare readonly permanent?: boolean;
  declare readonly retryAfterMs?: number;
  declare readonly status?: number;
  declare readonly messageId?: string;

  constructor(
    readonly code: string,
    message: string,
    details: ErrorDetails = {},
  ) {
    super(message);
    Object.assign(this, details);
  }
}

/** `fetch` says only "fetch failed", and keeps the reason in `cause`. */
export function messageOf(thrown: unknown): string {
  if (!(thrown instanceof Error)) return typeof thrown === "string" ? thrown : inspect(thrown);
  const own = thrown.message || (thrown as { code?: string }).code || thrown.name;
  return thrown.cause instanceof Error ? `${own}: ${thrown.cause.message}` : own;
}

/** The error in an HTTP answer, which may be a proxy's rather than the server's. */
export function refusalIn(status: number, body: string, retryAfter?: string | null): SignalboxError {
  const details = { status, retryAfterMs: Number(retryAfter) * 1000 || undefined };
  try {
    const { error, id } = JSON.parse(body);
    if (error.code) return new SignalboxError(error.code, error.message, { ...details, messageId: id });
  } catch {}
  return new SignalboxError("http_error", `The server answered ${status}: ${body.slice(0, 200)}`, details);
}
