import type { JsonObject } from "@signalbox/shared/language/json";
import { modelHost } from "@signalbox/shared/language/model-settings";
import type { Preset } from "./presets.ts";
import type { SavedModel } from "./use-settings.ts";

export const SECRET_REFERENCE = /^\{\{\s*secrets\.([\w-]+)\s*\}\}$/;

export function hostOf({ provider, base_url }: JsonObject): string | undefined {
  return modelHost({
    provider: provider === "anthropic" ? provider : "openai-compatible",
    base_url: typeof base_url === "string" ? base_url.trim() : undefined,
  });
}

/** Another server has other models and other prices. */
export function withPreset({ model: _, price: __, ...rest }: JsonObject, { provider, base_url, isLocal }: Preset) {
  return { ...rest, provider, base_url, ...(isLocal && { price: { input: 0, output: 0 } }) };
}

/** The stored key that a draft can use: its own while its host stays, or else that of another model at its host. */
export function storedKey(draft: JsonObject, own: SavedModel | undefined, all: SavedModel[]): string | undefined {
  const isAtHost = ({ settings }: SavedModel) => modelHost(settings) === hostOf(draft);
  if (own && isAtHost(own)) return own.settings.api_key;
  return all.find(
    (other) =>
      isAtHost(other) && other.missing_secrets.length === 0 && SECRET_REFERENCE.test(other.settings.api_key ?? ""),
  )?.settings.api_key;
}

/** What is sent for a draft. A typed `{{ secrets.NAME }}` names a key, and anything else typed is one. */
export function withKey(draft: JsonObject, typed: string, stored: string | undefined) {
  const { api_key: _, ...model } = draft;
  const key = typed.trim();
  if (key && !SECRET_REFERENCE.test(key)) return { model, key };
  const api_key = key || stored;
  return { model: api_key ? { ...model, api_key } : model };
}
