export const REFUSALS = {
  bad_request: { status: 400, cause: "The body or query is malformed." },
  unauthorized: { status: 401, cause: "There is no token or key, or it has been revoked." },
  forbidden: { status: 403, cause: "The key may not do this, or the request's Host or Origin is foreign." },
  not_found: { status: 404, cause: "There is no such thing, or none that the key may see." },
  conflict: {
    status: 409,
    cause:
      "It clashes with what is there, as an Idempotency-Key with another input does, or an answer to a closed question.",
  },
  payload_too_large: { status: 413, cause: "The input is past a limit." },
  not_compiled: { status: 422, cause: "The flow has errors." },
  invalid_input: { status: 422, cause: "A message does not fit its topic's schema, or a document cannot be read." },
  tests_failed: { status: 422, cause: "The flow was not published, because of its tests." },
  backlog_full: { status: 429, cause: "The backlog is at its limit." },
  rate_limited: { status: 429, cause: "The key's rate is used up. Retry-After says for how long." },
  stopping: { status: 503, cause: "The server is stopping." },
  storage_unavailable: { status: 503, cause: "The database cannot be reached or written." },
  storage_full: { status: 507, cause: "The disk is full, or the database is at its max_size." },
} as const;

/** A request that cannot be met, with a cause that its sender can act on. Each face of the server words it in its own way. */
export class Refusal extends Error {
  readonly status: number;

  constructor(
    readonly code: keyof typeof REFUSALS,
    message: string,
    private readonly retryAfterSeconds = code === "backlog_full" ? 1 : undefined,
  ) {
    super(message);
    this.status = REFUSALS[code].status;
  }

  get headers(): Record<string, string> {
    if (this.code === "unauthorized") return { "www-authenticate": "Bearer" };
    return this.retryAfterSeconds === undefined ? {} : { "retry-after": String(this.retryAfterSeconds) };
  }
}
