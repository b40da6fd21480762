import { unescape as percentDecode } from "node:querystring";
import type { Trust } from "../network/guarded-client.ts";
import type { Project } from "../project/project.ts";
import { isCollectorAddress, otlpVariable, PROTOCOLS, variable } from "../project/telemetry-settings.ts";

const TRACES_PATH = "/v1/traces";
const DEFAULT_TIMEOUT_MS = 10_000;

/** Where spans go, and how. */
export interface Destination {
  url: URL;
  protocol: (typeof PROTOCOLS)[number];
  headers: Record<string, string>;
  trust: Trust;
  gzip: boolean;
  timeoutMs: number;
  resource: Record<string, string>;
  /** Whether prompts, payloads, logs and the texts of errors go along. */
  content: boolean;
}

/** `key=value,key=value`, with percent-encoded values. */
function pairsOf(text = ""): [string, string][] {
  return text.split(",").flatMap((pair): [string, string][] => {
    const [, key, value = ""] = /^\s*([^=]*?)\s*=(.*)$/s.exec(pair) ?? [];
    return key ? [[key, percentDecode(value.trim())]] : [];
  });
}

function urlOf(endpoint: string | undefined, environment: NodeJS.ProcessEnv): URL {
  const address = otlpVariable(environment, "ENDPOINT") ?? endpoint ?? "";
  if (!isCollectorAddress(address))
    throw new Error("The OTLP endpoint in the environment must be an address, such as http://127.0.0.1:4318.");
  const url = new URL(address);
  // The variable for traces is a whole address. Any other is a base, though people paste a whole one there too.
  if (!variable(environment, "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT"))
    url.pathname = url.pathname.replace(/(\/v1\/traces)?\/*$/, TRACES_PATH);
  return url;
}

/** The environment wins over the settings. Throws, with the reason, if nothing can be sent as they stand. */
export function destinationOf(project: Project, environment = process.env): Destination {
  const { telemetry } = project.settings;
  const url = urlOf(telemetry.endpoint, environment);
  // The key that the settings hold for one collector is not for another.
  const written = telemetry.endpoint && new URL(telemetry.endpoint).origin !== url.origin ? {} : telemetry;

  const wanted = otlpVariable(environment, "PROTOCOL")?.toLowerCase() ?? written.protocol ?? "http/protobuf";
  const protocol = PROTOCOLS.find((known) => known === wanted);
  if (!protocol)
    throw new Error(
      `The OTLP protocol "${wanted}" is not supported. Use ${PROTOCOLS.join(" or ")}, which collectors take on port 4318.`,
    );

  const headers: Record<string, string> = {};
  const secrets = new Set<string>();
  for (const [name, template] of Object.entries(written.headers ?? {})) {
    const rendered = project.render(template);
    headers[name.toLowerCase()] = rendered.text.trim();
    for (const secret of rendered.secrets) secrets.add(secret);
  }
  for (const [name, value] of pairsOf(otlpVariable(environment, "HEADERS"))) headers[name.toLowerCase()] = value;
  if (Object.entries(headers).some(([name, value]) => !/^[\w!#$%&'*+.^`|~-]+$/.test(name) || /[^\t -~]/.test(value)))
    throw new Error("A header for the collector holds a character that cannot be sent.");
  const boundSecrets = [...secrets].flatMap((name) => {
    const hosts = project.boundHosts(name);
    return hosts ? { name, hosts } : [];
  });

  const attributes = Object.fromEntries(pairsOf(variable(environment, "OTEL_RESOURCE_ATTRIBUTES")));
  const service = variable(environment, "OTEL_SERVICE_NAME") ?? attributes["service.name"] ?? telemetry.service_name;
  const timeout = otlpVariable(environment, "TIMEOUT") ?? "";
  return {
    url,
    protocol,
    headers,
    trust: { hostIsWritten: true, boundSecrets },
    gzip: otlpVariable(environment, "COMPRESSION")?.toLowerCase() === "gzip",
    timeoutMs: /^[1-9]\d{0,8}$/.test(timeout) ? Number(timeout) : DEFAULT_TIMEOUT_MS,
    resource: { ...attributes, "service.name": service ?? "signalbox" },
    content: telemetry.content ?? false,
  };
}
