import { z } from "zod";
import { version } from "../../../../package.json";
import type { Route } from "./route.ts";

const toJsonSchema = (schema: z.ZodType) => z.toJSONSchema(schema, { io: "input", unrepresentable: "any" });
const json = (schema: object) => ({ "application/json": { schema } });

const ERROR = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

function operation({ path, summary, body, takesBytes, query, headers = {}, answers }: Route) {
  const text = { type: "string" };
  return {
    summary,
    parameters: [
      ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({ name, in: "path", required: true, schema: text })),
      ...Object.entries((query && toJsonSchema(query).properties) ?? {}).map(([name, schema]) => ({
        name,
        in: "query",
        schema,
      })),
      ...Object.entries(headers).map(([name, description]) => ({ name, in: "header", description, schema: text })),
    ],
    requestBody: takesBytes ? { content: { "*/*": {} } } : body && { content: json(toJsonSchema(body)) },
    responses: {
      ...Object.fromEntries(
        Object.entries(answers).map(([status, answer]) => [
          status,
          { description: typeof answer === "string" ? answer : answer.description },
        ]),
      ),
      default: { description: "The request was refused.", content: json(toJsonSchema(ERROR)) },
    },
  };
}

export function openApiDocument(prefix: string, routes: Route[]) {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) {
    const path = prefix + route.path.replace(/:(\w+)/g, "{$1}");
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: operation(route) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Signalbox", version },
    components: { securitySchemes: { token: { type: "http", scheme: "bearer" } } },
    security: [{ token: [] }],
    paths,
  };
}
