/** W3C Trace Context says to ignore a header that is not well formed. One that is sent twice arrives joined by a comma. */
const TRACEPARENT =
  /^(?:00(?=.{53}$)|(?!00|ff)[\da-f]{2})-(?!0{32})([\da-f]{32})-(?!0{16})([\da-f]{16})-[\da-f]{2}(?:-[^,]*)?$/;

export function upstreamOf(traceparent: unknown) {
  const [, trace_id, span_id] = TRACEPARENT.exec(String(traceparent)) ?? [];
  return trace_id && span_id ? { trace_id, span_id } : undefined;
}
