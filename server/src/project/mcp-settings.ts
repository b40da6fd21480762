import { scalar } from "@signalbox/shared/language/fields";
import { z } from "zod";
import { toolFields } from "./tool-settings.ts";

/** Vars can be set through the API, so they have no say in what is run. */
const LITERAL_RULE = "is taken as it is written, so it cannot hold a template; pass a secret in env";
const literal = (value: unknown) => !/\{\{-?\s*(vars|secrets)\b/.test(String(value));
const holdsNoVar = (value: unknown) => !/\{[{%][^}]*\bvars\b/.test(String(value));

const STDIO_KEYS = ["args", "env", "cwd"] as const;

export const mcpServerSchema = z
  .strictObject({
    command: z
      .string()
      .min(1, "must name a program")
      .refine(literal, LITERAL_RULE)
      .optional()
      .describe("For stdio: the program, run with no shell. It takes no template."),
    args: z
      .array(scalar.refine(literal, LITERAL_RULE).transform(String))
      .optional()
      .describe("Its arguments. They take no templates."),
    env: z
      .record(
        z.string(),
        scalar.refine(holdsNoVar, "takes secrets but no vars, since it can decide what is run").transform(String),
      )
      .optional()
      .describe("Its variables, which may hold {{ secrets.NAME }} but no vars."),
    cwd: z
      .string()
      .refine(literal, LITERAL_RULE)
      .optional()
      .describe("Its folder, from the project's. The project's own when left out."),
    url: z
      .string()
      .regex(/^(https?:\/\/|\{\{)/i, "must start with http:// or https://")
      .optional()
      .describe(
        "For Streamable HTTP: the address. It may hold secrets and vars, which are percent-encoded unless they come first.",
      ),
    headers: z
      .record(z.string(), scalar.transform(String))
      .optional()
      .describe("Sent with each request. They may hold secrets and vars."),
    approval: z
      .union([z.boolean(), z.array(z.string())], { error: "must be true, or a list of the server's tools" })
      .optional()
      .describe("A person must approve each call, or each call of the tools that are listed."),
    ...toolFields,
  })
  .superRefine((server, context) => {
    const refuse = (key: string, message: string) => context.addIssue({ code: "custom", path: [key], message });
    if (server.url === undefined && server.command === undefined)
      context.addIssue({ code: "custom", message: "needs a command or a url" });
    else if (server.url === undefined) {
      if (server.headers) refuse("headers", "goes with url, not with command");
    } else
      for (const key of ["command", ...STDIO_KEYS] as const)
        if (server[key] !== undefined) refuse(key, "cannot stand beside url");
  });

export type McpServerSettings = z.infer<typeof mcpServerSchema>;
