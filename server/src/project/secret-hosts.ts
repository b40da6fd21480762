import { type ModelSettings, modelHost } from "@signalbox/shared/language/model-settings";
import { isTemplate, Template } from "@signalbox/shared/language/template";

interface Bindings {
  models: Record<string, ModelSettings>;
  secrets: Record<string, { hosts: string[] }>;
}

/** Parsed as they are rendered, so that no spelling of a secret is missed. */
export function secretsIn(text: unknown): string[] {
  if (!isTemplate(text)) return [];
  try {
    return new Template(text).references.flatMap(({ segments: [root, name] }) => (root === "secrets" ? `${name}` : []));
  } catch {
    // It cannot be rendered either, so it sends nothing.
    return [];
  }
}

const found = new WeakMap<ModelSettings, string[]>();

export function modelSecrets(model: ModelSettings): string[] {
  const names = found.get(model) ?? [model.api_key, ...Object.values(model.headers ?? {})].flatMap(secretsIn);
  found.set(model, names);
  return names;
}

export function modelsUsing({ models }: Bindings, secret: string): string[] {
  return Object.entries(models).flatMap(([name, model]) => (modelSecrets(model).includes(secret) ? name : []));
}

/** The hosts that a secret may be sent to: those listed for it, and those of its models. Undefined if it is not bound. */
export function boundHosts({ models, secrets }: Bindings, secret: string): string[] | undefined {
  const listed = Object.hasOwn(secrets, secret) ? secrets[secret]?.hosts : undefined;
  const users = Object.values(models).filter((model) => modelSecrets(model).includes(secret));
  if (!listed && users.length === 0) return undefined;
  return [...new Set([...(listed ?? []), ...users.flatMap((model) => modelHost(model) ?? [])])];
}

/** The secrets that could go somewhere after a change where they could not go before it. */
export function loosenedSecrets(before: Bindings, after: Bindings): string[] {
  const bound = new Set([...Object.keys(before.secrets), ...Object.values(before.models).flatMap(modelSecrets)]);
  return [...bound].filter((secret) => {
    const allowed = boundHosts(before, secret) ?? [];
    return !boundHosts(after, secret)?.every((host) => allowed.includes(host));
  });
}
