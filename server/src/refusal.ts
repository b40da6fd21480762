const STATUSES = {
  bad_request: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  payload_too_large: 413,
  not_compiled: 422,
  invalid_input: 422,
  tests_failed: 422,
  backlog_full: 429,
  rate_limited: 429,
  stopping: 503,
  storage_unavailable: 503,
  storage_full: 507,
} as const;

/** A request that cannot be met, with a cause that its sender can act on. Each face of the server words it in its own way. */
export class Refusal extends Error {
  readonly status: number;

  constructor(
    readonly code: keyof typeof STATUSES,
    message: string,
    private readonly retryAfterSeconds = code === "backlog_full" ? 1 : undefined,
  ) {
    super(message);
    this.status = STATUSES[code];
  }

  get headers(): Record<string, string> {
    if (this.code === "unauthorized") return { "www-authenticate": "Bearer" };
    return this.retryAfterSeconds === undefined ? {} : { "retry-after": String(this.retryAfterSeconds) };
  }
}
