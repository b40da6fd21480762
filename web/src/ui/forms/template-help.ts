import type { Json } from "@signalbox/shared/language/json";
import { createContext } from "react";

export interface Suggestion {
  label: string;
  /** A sample of its value, its type, or what it does. */
  detail?: string;
  /** What goes before the caret, and what goes after it. */
  insert: [before: string, after?: string];
}

/** Choices for the text between two offsets. */
export interface Suggestions {
  from: number;
  to: number;
  items: Suggestion[];
}

export interface Preview {
  /** `unknown` when there is nothing to render it with yet. */
  outcome: "value" | "unknown" | "fault";
  text: string;
  /** Where the values came from. */
  source?: string;
}

/** What template fields know of the place where they stand. */
export interface TemplateHelp {
  suggest(text: string, caret: number): Suggestions | undefined;
  preview(value: Json): Preview | undefined;
}

/** Undefined where text is only text. */
export const TemplateHelpContext = createContext<TemplateHelp | undefined>(undefined);
