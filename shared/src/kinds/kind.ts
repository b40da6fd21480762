import type { z } from "zod";
import type { Problem } from "../language/diagnostics.ts";
import type { Json, JsonObject } from "../language/json.ts";
import type { Translations } from "../language/words.ts";

/** What a project has that settings may name. A list that is left out is not known. */
export interface KnownNames {
  flows: string[];
  agents: string[];
  models?: string[];
  rerankers?: string[];
  tools?: string[];
  mcpServers?: string[];
}

/** What the compiler, the designer and the gateway know of a built-in kind. Its handler is on the server. */
export interface Kind<Settings extends z.ZodObject = z.ZodObject> {
  title: string;
  help: string;
  /** Checked at compile time where a value is literal, and again once templates are rendered. */
  settings: Settings;
  /** The settings of a step that has just been dropped on the canvas. */
  initial: JsonObject;
  /** One line for the step's card, from settings that have not been checked. */
  summary(settings: JsonObject): string;
  /** The JSON Schema of its reply, from which the template fields of later steps suggest keys. */
  output?(settings: JsonObject): Json | undefined;
  /** The Chinese of those of its texts that the designer's catalogue does not have. */
  zh?: Translations;
  /** Settings that are not templates. */
  literal?: readonly string[];
  /** The setting in which values are percent-encoded. */
  url?: string;
  /** Groups of settings of which only one may be given. */
  exclusive?: readonly string[];
  takesSecrets?: boolean;
  /** It waits rather than works: it has no timeout by default, and after a restart it goes on where it was. */
  waits?: boolean;
  /** It waits for a person, so its timeout is the time that the person has. */
  asks?: boolean;
  /** Whether its reply may be reused for an identical request. It may, if this is left out. */
  isCacheable?(settings: JsonObject): boolean;
  /** The flows and agents that these settings name, so that a run can be pinned to them. */
  calls?(settings: JsonObject): { flows?: unknown[]; agents?: unknown[] };
  /** What is wrong with the settings beyond their schema. Paths are inside the settings. */
  problems?(settings: JsonObject, known: KnownNames | undefined): Problem[];
}

export function defineKind<Settings extends z.ZodObject>(kind: Kind<Settings>): Kind<Settings> {
  return kind;
}

/** An address as a step's card shows it, and so as a picture of the flow does: without a user and password. */
export const shortAddress = (url: unknown) => asText(url).replace(/^https?:\/\/([^/?#]*@)?/i, "");

export function asText(value: unknown): string {
  return typeof value === "string" ? value : value === undefined ? "" : JSON.stringify(value);
}
