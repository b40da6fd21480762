const TYPES: Record<number, string> = { 401: "authentication_error", 403: "permission_error", 429: "rate_limit_error" };
const CODES: Record<string, string> = {
  unauthorized: "invalid_api_key",
  not_found: "model_not_found",
  rate_limited: "rate_limit_exceeded",
};

export function openAiError({ status, code, message }: { status: number; code: string; message: string }) {
  const type = TYPES[status] ?? (status < 500 ? "invalid_request_error" : "server_error");
  return { error: { message, type, param: null, code: CODES[code] ?? code } };
}
