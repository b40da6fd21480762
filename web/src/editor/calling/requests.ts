import { spokenProperty, toolName } from "@signalbox/shared/language/chat";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";

export type Protocol = "http" | "openai" | "mcp" | "a2a";

export interface Call {
  origin: string;
  flow: string;
  schema: JsonObject | undefined;
  input: Json;
}

export interface HttpRequest {
  url: string;
  headers?: Record<string, string>;
  body: JsonObject;
}

/** The snippet puts a new id in place of this, since a message that is sent again gets its first task. */
export const NEW_ID = "NEW_MESSAGE_ID";

const MCP_REVISION = "2026-07-28";

/** What a client of each protocol is pointed at. */
export function addressOf(protocol: Protocol, { origin, flow }: Call): string {
  const name = encodeURIComponent(flow);
  return origin + { http: `/api/v1/flows/${name}/runs`, openai: "/v1", mcp: "/mcp", a2a: `/a2a/${name}/` }[protocol];
}

export function chatOf({ flow, schema, input }: Call): { request: JsonObject; more?: JsonObject } {
  const saying = (content: string) => ({ model: flow, messages: [{ role: "user", content }] });
  const property = spokenProperty(schema);
  if (!isObject(input)) return { request: saying(typeof input === "string" ? input : JSON.stringify(input)) };
  if (property === undefined) return { request: saying(JSON.stringify(input)) };
  const { [property]: text = "Hello", ...more } = input;
  return { request: saying(String(text)), ...(Object.keys(more).length > 0 && { more }) };
}

export function toolCallOf({ flow, schema, input }: Call): JsonObject {
  const isWrapped = schema?.type !== undefined && schema.type !== "object";
  return { name: toolName(flow), arguments: isWrapped ? { input } : input };
}

export const a2aMessageOf = ({ input }: Call): JsonObject => ({
  messageId: NEW_ID,
  role: "ROLE_USER",
  parts: [{ data: input }],
});

export function requestOf(protocol: Protocol, call: Call): HttpRequest {
  const url = addressOf(protocol, call);
  const rpc = (method: string, params: Json) => ({ jsonrpc: "2.0", id: 1, method, params });
  switch (protocol) {
    case "http":
      return { url, body: { input: call.input, wait: true, timeout: "2m" } };
    case "openai": {
      const { request, more } = chatOf(call);
      return { url: `${url}/chat/completions`, body: { ...request, ...(more && { input: more }) } };
    }
    case "mcp":
      return {
        url,
        headers: {
          Accept: "application/json, text/event-stream",
          "MCP-Protocol-Version": MCP_REVISION,
          "Mcp-Method": "tools/call",
          "Mcp-Name": toolName(call.flow),
        },
        body: rpc("tools/call", {
          ...toolCallOf(call),
          _meta: {
            "io.modelcontextprotocol/protocolVersion": MCP_REVISION,
            "io.modelcontextprotocol/clientCapabilities": {},
          },
        }),
      };
    case "a2a":
      return { url, headers: { "A2A-Version": "1.0" }, body: rpc("SendMessage", { message: a2aMessageOf(call) }) };
  }
}
