import { gunzipSync } from "node:zlib";
import protobuf from "protobufjs";
import { mockServer } from "../../network/testing/mock-server.ts";

// The fields of OTLP that the tests read, for a decoder that shares nothing with the serializer.
const { root } = protobuf.parse(`syntax = "proto3";
message Request { repeated ResourceSpans resourceSpans = 1; }
message ResourceSpans { Resource resource = 1; repeated ScopeSpans scopeSpans = 2; }
message Resource { repeated Pair attributes = 1; }
message ScopeSpans { repeated Span spans = 2; }
message Span {
  bytes traceId = 1; bytes spanId = 2; bytes parentSpanId = 4; string name = 5; int32 kind = 6;
  fixed64 startTimeUnixNano = 7; fixed64 endTimeUnixNano = 8;
  repeated Pair attributes = 9; repeated Event events = 11; repeated Link links = 13; Status status = 15;
}
message Event { string name = 2; repeated Pair attributes = 3; }
message Link { bytes spanId = 2; }
message Status { string message = 2; int32 code = 3; }
message Pair { string key = 1; Value value = 2; }
message Value { oneof of { string stringValue = 1; bool boolValue = 2; int64 intValue = 3; double doubleValue = 4; List arrayValue = 5; } }
message List { repeated Value values = 1; }`);
const Request = root.lookupType("Request");

const hex = (id) => (typeof id === "object" ? Buffer.from(id).toString("hex") : id) || null;
const ms = (nanoseconds) => Number(BigInt(nanoseconds) / 1_000_000n);
const plain = ({ arrayValue, intValue, ...other }) =>
  arrayValue?.values.map(plain) ?? (intValue === undefined ? Object.values(other)[0] : Number(intValue));
const named = (pairs = []) => Object.fromEntries(pairs.map(({ key, value }) => [key, plain(value)]));

function spansIn({ headers, body }) {
  const bytes = headers["content-encoding"] === "gzip" ? gunzipSync(body) : body;
  const { resourceSpans } =
    headers["content-type"] === "application/json"
      ? JSON.parse(bytes)
      : Request.toObject(Request.decode(bytes), { longs: String, arrays: true });
  return resourceSpans.flatMap(({ resource, scopeSpans }) =>
    scopeSpans
      .flatMap(({ spans }) => spans)
      .map((span) => ({
        trace: hex(span.traceId),
        id: hex(span.spanId),
        parent: hex(span.parentSpanId),
        name: span.name,
        kind: span.kind,
        start: ms(span.startTimeUnixNano),
        end: ms(span.endTimeUnixNano),
        error: span.status.code === 2 ? span.status.message : null,
        attributes: named(span.attributes),
        events: span.events.map(({ name, attributes }) => ({ name, ...named(attributes) })),
        links: span.links.map(({ spanId }) => hex(spanId)),
        resource: named(resource.attributes),
      })),
  );
}

/** An OTLP/HTTP receiver on loopback. `refuses` gets each request, and gives true if it deals with that itself. */
export async function receiver(refuses = (_request, _response) => false) {
  const spans = [];
  const server = await mockServer((request, response) => {
    const sent = spansIn(request);
    if (refuses({ ...request, spans: sent }, response)) return;
    spans.push(...sent);
    const type = request.headers["content-type"];
    response.writeHead(200, { "content-type": type }).end(type === "application/json" ? "{}" : "");
  });
  return { ...server, spans, named: (name) => spans.find((span) => span.name === name) };
}
