import { spokenProperty } from "@signalbox/shared/language/chat";
import { isObject } from "@signalbox/shared/language/json";
import type { Publication } from "../../../runtime/publishing/publications.ts";
import { fileProperty } from "../spoken-input.ts";

export const VERSIONS = ["1.0", "0.3"];
const MODES = ["text/plain", "application/json"];

/** A client that names no version speaks 0.3, by the protocol's rule. */
export const versionOf = (header: unknown) => /^\d+\.\d+/.exec(String(header))?.[0] ?? String(header || "0.3");

/** The card as it goes over the wire. That of 0.3 lists the newer interface too. */
export function cardOf(publication: Publication, base: string, version: string) {
  const { name, description = `Runs the flow "${name}".`, inputSchema: schema } = publication.open().root.plan;
  const url = `${base}/a2a/${encodeURIComponent(name)}`;
  const spoken = spokenProperty(schema) ?? "";
  const examples = (Array.isArray(schema?.examples) ? schema.examples : []).map((example) => {
    const text = isObject(example) && Object.keys(example).length === 1 ? example[spoken] : example;
    return typeof text === "string" ? text : JSON.stringify(example);
  });
  const input = schema ? ` A data part is its input, with this JSON Schema: ${JSON.stringify(schema)}` : "";
  const card = {
    name,
    description,
    version: String(publication.version),
    supportedInterfaces: VERSIONS.map((protocolVersion) => ({ url, protocolBinding: "JSONRPC", protocolVersion })),
    capabilities: { streaming: true, pushNotifications: false },
    defaultInputModes: fileProperty(schema) ? [...MODES, "*/*"] : MODES,
    defaultOutputModes: MODES,
    skills: [{ id: name, name, description: description + input, tags: ["flow"], examples }],
  };
  return version === "0.3"
    ? {
        ...card,
        url,
        protocolVersion: "0.3.0",
        preferredTransport: "JSONRPC",
        securitySchemes: { key: { type: "http", scheme: "bearer" } },
        security: [{ key: [] }],
      }
    : {
        ...card,
        securitySchemes: { key: { httpAuthSecurityScheme: { scheme: "bearer" } } },
        securityRequirements: [{ schemes: { key: { list: [] } } }],
      };
}
