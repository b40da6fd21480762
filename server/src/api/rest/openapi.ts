import { z } from "zod";
import { version } from "../../../../package.json";
import { WEBHOOK_PATHS, WEBHOOK_SECURITY } from "../webhooks/openapi.ts";
import { refusal } from "./answers/common.ts";
import { type Answer, type Described, scopeOf } from "./route.ts";

const TEXT = { type: "string" };
const json = (schema: object) => ({ "application/json": { schema } });

const ABOUT = `Send the server's token or a key as "Authorization: Bearer …". Each operation's security names the scope that it needs; where it lists several, any will do.

- run: start the key's flows, and follow and cancel the runs that it started.
- read: look at everything.
- edit: all that read and run allow, and change the project.
- owner: the token alone has it.

Published flows are also OpenAI models at /v1, MCP tools at /mcp and A2A agents at /a2a/NAME/. Those follow the specifications of their protocols, and need the scope run.

A later release may add fields to answers, and types of events to streams.`;

const REFUSALS = {
  400: "The request is malformed. The message names the cause.",
  401: "There is no token or key, or it has been revoked.",
  403: "The key lacks the scope, or may not run this flow.",
  404: "There is no such thing, or none that the key may see.",
  429: "The key's rate is used up (rate_limited), or a backlog is full (backlog_full).",
  default: "The request was refused, or the server failed.",
};
const RETRY_AFTER = { "Retry-After": { description: "The seconds to wait.", schema: { type: "integer" } } };

/** Turns zod schemas into JSON Schema, and gathers their named parts as components. */
class Schemas {
  readonly components: Record<string, unknown> = {};
  private unnamed = 0;

  of(schema: z.ZodType): z.core.JSONSchema.JSONSchema {
    // Wrapped, so that a schema with an id is a reference like any other. As `input`, objects stay open to new fields.
    const converted = z.toJSONSchema(z.object({ schema }), { io: "input", unrepresentable: "any" });
    const prefix = `Part${++this.unnamed}_`;
    const nameOf = (name: string) => name.replace(/^__schema/, prefix);
    const { properties, $defs = {} } = JSON.parse(JSON.stringify(converted), (key, value) => {
      if (key === "$ref" && typeof value === "string")
        return `#/components/schemas/${nameOf(value.replace("#/$defs/", ""))}`;
      // What zod adds to `format` and `integer` would only clutter a generated client.
      if (value?.format === "date-time" || value?.format === "date") return { ...value, pattern: undefined };
      return Math.abs(value) === Number.MAX_SAFE_INTEGER ? undefined : value;
    });
    for (const [name, part] of Object.entries($defs)) this.components[nameOf(name)] = part;
    return properties.schema;
  }
}

function response(answer: string | Answer, schemas: Schemas) {
  if (typeof answer === "string") return { description: answer };
  const { description } = answer;
  if ("schema" in answer) return { description, content: json(schemas.of(answer.schema)) };
  if ("type" in answer) return { description, content: { [answer.type]: {} } };
  const named = Object.keys(answer.events);
  const anyOf = Object.entries(answer.events).map(([event, data]) => ({
    type: "object",
    properties: {
      event: event === "*" ? { ...TEXT, not: { enum: named } } : { const: event },
      id: TEXT,
      data: schemas.of(data),
    },
    required: ["event", "data"],
  }));
  const schema = { description: "One event of the stream, with its data parsed as JSON.", anyOf };
  return { description, content: { "text/event-stream": { schema } } };
}

function parameters({ path, query, headers = {} }: Described, schemas: Schemas) {
  const { properties = {}, required = [] } = query ? schemas.of(query) : {};
  return [
    ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({ name, in: "path", required: true, schema: TEXT })),
    ...Object.entries(properties).map(([name, schema]) => ({
      name,
      in: "query",
      required: required.includes(name),
      schema,
    })),
    ...Object.entries(headers).map(([name, description]) => ({ name, in: "header", description, schema: TEXT })),
  ];
}

function operation(route: Described, schemas: Schemas) {
  const { method, path, summary, body, takesBytes, query, answers } = route;
  const scope = route.scope === "public" ? undefined : scopeOf({ method, scope: route.scope });
  const words = path.replace(/^\/api\/v1/, "").match(/\w+/g) ?? [];
  const applies = { 400: body ?? query, 401: scope, 403: scope, 404: path.includes(":"), 429: scope, default: true };
  const refusals = Object.entries(REFUSALS)
    .filter(([status]) => applies[status as keyof typeof REFUSALS])
    .map(([status, description]) => [
      status,
      {
        ...response({ description, schema: refusal }, schemas),
        ...(status === "429" && { headers: RETRY_AFTER }),
      },
    ]);
  return {
    operationId: [method.toLowerCase(), ...words].join("_"),
    tags: words.slice(0, 1),
    summary,
    security: scope ? [scope].flat().map((each) => ({ token: [each] })) : [],
    parameters: parameters(route, schemas),
    requestBody: takesBytes
      ? { content: { "*/*": {} } }
      : body && { required: !body.safeParse({}).success, content: json(schemas.of(body)) },
    responses: Object.fromEntries([
      ...refusals,
      ...Object.entries(answers).map(([status, answer]) => [status, response(answer, schemas)]),
    ]),
  };
}

/** Each route's `path` is a whole one. */
export function openApiDocument(routes: Described[]) {
  const schemas = new Schemas();
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route, schemas) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Signalbox", version, description: ABOUT },
    servers: [{ url: "/" }],
    security: [{ token: [] }],
    paths: { ...paths, ...WEBHOOK_PATHS },
    components: {
      securitySchemes: { token: { type: "http", scheme: "bearer" }, ...WEBHOOK_SECURITY },
      schemas: schemas.components,
    },
  };
}
