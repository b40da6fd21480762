import { z } from "zod";
import { anyJson, field, name, scalar } from "../language/fields.ts";
import { asText, defineKind, shortAddress } from "./kind.ts";
import { NUMBER } from "./outputs.ts";

const METHODS = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"] as const;

const method = z.preprocess((value) => (typeof value === "string" ? value.toUpperCase() : value), z.enum(METHODS));
const pairs = z.record(z.string(), anyJson);

export const http = defineKind({
  title: "HTTP request",
  help: "Calls a URL. The output is the answer's body; a status of 400 or more fails the step.",
  settings: z.strictObject({
    url: field(z.string(), {
      title: "URL",
      description: "A value placed in it is percent-encoded, unless it begins the URL.",
      placeholder: "https://example.com/orders/{{ payload.id }}",
    }),
    method: field(method.optional(), { title: "Method", description: "GET when left out." }),
    query: field(pairs.optional(), {
      title: "Query",
      description: "Added to the URL. A null is left out, and a list repeats its name.",
      control: "pairs",
    }),
    headers: field(z.record(z.string(), scalar.nullable()).optional(), {
      title: "Headers",
      description: "Write keys as {{ secrets.NAME }}. A null is left out.",
      control: "pairs",
    }),
    json: field(anyJson.optional(), { title: "JSON body", description: "Sent as application/json.", control: "value" }),
    form: field(pairs.optional(), {
      title: "Form body",
      description: "Sent URL-encoded.",
      control: "pairs",
      advanced: true,
    }),
    multipart: field(pairs.optional(), {
      title: "Multipart body",
      description: "Sent as multipart/form-data.",
      control: "pairs",
      advanced: true,
    }),
    body: field(anyJson.optional(), {
      title: "Raw body",
      description: "Sent as it is.",
      control: "long-text",
      advanced: true,
    }),
    auth: field(
      z
        .strictObject({
          user: field(scalar, { title: "User", description: "The user's name." }),
          password: field(scalar.optional(), { title: "Password", description: "Write it as {{ secrets.NAME }}." }),
        })
        .optional(),
      { title: "Basic authentication", description: "Sent in the Authorization header.", advanced: true },
    ),
    full: field(z.boolean().optional(), {
      title: "Include status and headers",
      description: "The output becomes { status, headers, body }.",
      advanced: true,
    }),
    limiter: field(name.optional(), {
      title: "Limiter",
      description: "A limiter of the settings, shared with all that name it.",
      control: "limiter",
      advanced: true,
    }),
  }),
  initial: { url: "https://example.com" },
  output: ({ full }) => (full === true ? { properties: { status: NUMBER, headers: {}, body: {} } } : undefined),
  summary: (settings) => `${asText(settings.method ?? "GET").toUpperCase()} ${shortAddress(settings.url)}`,
  literal: ["limiter"],
  url: "url",
  exclusive: ["json", "form", "multipart", "body"],
  takesSecrets: true,
});
