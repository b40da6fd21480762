import type { z } from "zod";
import type { JsonObject } from "../language/json.ts";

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
  /** Settings that are not templates. */
  literal?: readonly string[];
  /** The setting in which values are percent-encoded. */
  url?: string;
  /** Groups of settings of which only one may be given. */
  exclusive?: readonly string[];
  takesSecrets?: boolean;
  /** It waits rather than works: it has no timeout by default, and after a restart it goes on where it was. */
  waits?: boolean;
}

export function defineKind<Settings extends z.ZodObject>(kind: Kind<Settings>): Kind<Settings> {
  return kind;
}

export function asText(value: unknown): string {
  return typeof value === "string" ? value : value === undefined ? "" : JSON.stringify(value);
}
