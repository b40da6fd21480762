import { messageOf, StepFailure } from "@signalbox/shared/language/errors";

export function refusal(message: string): StepFailure {
  return new StepFailure("agent_error", message, { permanent: true });
}

export function notAllowed(host: string): StepFailure {
  return refusal(
    `Refused to call ${host}: it comes from a message or a redirect, and its address is not public. To allow it, add it to network.allow in signalbox.yaml.`,
  );
}

const CAUSES: Record<string, string> = {
  ECONNREFUSED: "the connection was refused",
  ECONNRESET: "the connection was reset",
  EPIPE: "the connection closed while the request was being sent",
  ENOTFOUND: "no host has that name",
  EAI_AGAIN: "its name could not be looked up",
  EHOSTUNREACH: "the host is unreachable",
  ENETUNREACH: "the network is unreachable",
  ETIMEDOUT: "the connection timed out",
  ERR_SSL_WRONG_VERSION_NUMBER: "it does not speak TLS on this port; try http://",
  UND_ERR_CONNECT_TIMEOUT: "it did not accept the connection in time",
  UND_ERR_SOCKET: "the connection closed before the answer was complete",
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: "the connection closed before the answer was complete",
  Z_BUF_ERROR: "its compressed answer is cut short",
  Z_DATA_ERROR: "its compressed answer is damaged",
};

/** undici's codes for a request that it will not send. */
const UNSENDABLE = new Set(["UND_ERR_INVALID_ARG", "UND_ERR_NOT_SUPPORTED"]);

export function codeOf(error: unknown): string {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : "";
}

export function callFailure(thrown: unknown, host: string): StepFailure {
  if (thrown instanceof StepFailure) return thrown;
  // A host with several addresses fails once for each.
  const error = thrown instanceof AggregateError ? thrown.errors[0] : thrown;
  const code = codeOf(error);
  if (UNSENDABLE.has(code)) return refusal(`The request cannot be sent: ${messageOf(error)}.`);
  const cause = CAUSES[code] ?? messageOf(error).trim();
  const shownCode = code === "" || code.startsWith("UND_") ? "" : ` (${code})`;
  return new StepFailure("agent_error", `The call to ${host} failed: ${cause}${shownCode}.`);
}
