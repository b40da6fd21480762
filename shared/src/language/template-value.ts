import type { Problem } from "./diagnostics.ts";
import { isObject, type Json, type Path } from "./json.ts";
import { isTemplate, type SecretReader, Template, TemplateSyntaxError } from "./template.ts";
import type { Reference, Variables } from "./variables.ts";

/** Throws a `StepFailure` when it cannot render. */
export type Renderer = (variables: Variables, readSecret?: SecretReader) => Json;

/** Where compiling puts what it finds. */
export interface Findings {
  /** What a condition's field may start with, if it is not a flow's. `reference` then refuses the rest. */
  variables?: readonly string[];
  problem(problem: Problem): void;
  reference(reference: Reference, path: Path): void;
}

export function holdsTemplate(value: unknown): boolean {
  return typeof value === "object" && value !== null ? Object.values(value).some(holdsTemplate) : isTemplate(value);
}

/** Compiles a value in which every string is a template. */
export function compileValue(value: Json, path: Path, findings: Findings, isUrl = false): Renderer {
  if (!holdsTemplate(value)) return () => value;
  if (Array.isArray(value)) {
    const items = value.map((item, index) => compileValue(item, [...path, index], findings));
    return (variables, readSecret) => items.map((render) => render(variables, readSecret));
  }
  if (isObject(value)) {
    const entries = Object.entries(value).map(
      ([key, entry]) => [key, compileValue(entry, [...path, key], findings)] as const,
    );
    return (variables, readSecret) =>
      Object.fromEntries(entries.map(([key, render]) => [key, render(variables, readSecret)]));
  }
  try {
    const template = new Template(String(value), isUrl);
    for (const reference of template.references) findings.reference(reference, path);
    return (variables, readSecret) => template.render(variables, readSecret);
  } catch (thrown) {
    if (!(thrown instanceof TemplateSyntaxError)) throw thrown;
    findings.problem({ code: "invalid_value", message: thrown.message, path });
    return () => null;
  }
}
