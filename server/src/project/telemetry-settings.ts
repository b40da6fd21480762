import { scalar } from "@signalbox/shared/language/fields";
import { z } from "zod";

export const PROTOCOLS = ["http/protobuf", "http/json"] as const;
export const LOG_LEVELS = ["silent", "error", "warn", "info", "debug"] as const;

/** It takes no template: vars can be set through the API, and must not send prompts or keys elsewhere. */
export const isCollectorAddress = (text: string) => /^https?:\/\/[^\s{}]+$/i.test(text) && URL.canParse(text);

export const telemetrySchema = z.strictObject({
  endpoint: z
    .string()
    .trim()
    .refine(isCollectorAddress, "must be an address, such as http://127.0.0.1:4318")
    .refine((text) => !/^\w+:\/\/[^/]*@/.test(text), "cannot hold a user or password, which belong in a header")
    .optional()
    .describe("The collector's address. `/v1/traces` is added unless it ends in that. It takes no template."),
  protocol: z.enum(PROTOCOLS).optional().describe("`http/protobuf` when left out. There is no gRPC."),
  headers: z
    .record(z.string(), scalar.transform(String))
    .optional()
    .describe("Sent with each request. A secret's `hosts` apply."),
  service_name: z.string().min(1, "must not be empty").optional().describe("`signalbox` when left out."),
  content: z.boolean().optional().describe("With `true`, prompts and payloads are sent along."),
});

export type TelemetrySettings = z.infer<typeof telemetrySchema>;

/** OpenTelemetry takes an empty variable for one that is not set. */
export const variable = (environment: NodeJS.ProcessEnv, name: string) => environment[name]?.trim() || undefined;

export const otlpVariable = (environment: NodeJS.ProcessEnv, option: string) =>
  variable(environment, `OTEL_EXPORTER_OTLP_TRACES_${option}`) ?? variable(environment, `OTEL_EXPORTER_OTLP_${option}`);

export function exportsTraces({ endpoint }: TelemetrySettings, environment = process.env): boolean {
  if ((endpoint ?? otlpVariable(environment, "ENDPOINT")) === undefined) return false;
  const chosen = (name: string) => variable(environment, name)?.toLowerCase();
  return chosen("OTEL_SDK_DISABLED") !== "true" && chosen("OTEL_TRACES_EXPORTER") !== "none";
}
