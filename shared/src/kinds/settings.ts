import { check } from "../language/check.ts";
import type { Problem } from "../language/diagnostics.ts";
import { StepFailure } from "../language/errors.ts";
import type { JsonObject, Path } from "../language/json.ts";
import type { SecretReader } from "../language/template.ts";
import { compileValue, type Findings, holdsTemplate } from "../language/template-value.ts";
import { readKey, type Variables } from "../language/variables.ts";
import { t } from "../language/words.ts";
import type { Kind } from "./kind.ts";

const isLiteral = (kind: Kind | undefined, key: string) => kind?.literal?.includes(key) ?? false;

/** A setting that is null counts as left out, unless null is a value that it can take. */
function withoutEmpty(kind: Kind, settings: JsonObject): JsonObject {
  return Object.fromEntries(
    Object.entries(settings).filter(
      ([key, value]) =>
        value !== null || !Object.hasOwn(kind.settings.shape, key) || kind.settings.shape[key].safeParse(null).success,
    ),
  );
}

/** What is wrong with settings as they are written. A value that holds a template is judged once it is rendered. */
export function settingsProblems(kind: Kind, settings: JsonObject, path: Path): Problem[] {
  const problems = (check(kind.settings, withoutEmpty(kind, settings), path).problems ?? []).filter((problem) => {
    const relative = problem.path.slice(path.length);
    const value = relative.reduce<unknown>(readKey, settings);
    return (
      problem.code === "unknown_key" ||
      isLiteral(kind, String(relative[0])) ||
      typeof value !== "string" ||
      !holdsTemplate(value)
    );
  });
  const [first, second] = kind.exclusive?.filter((key) => settings[key] !== undefined && settings[key] !== null) ?? [];
  if (second)
    problems.push({
      code: "invalid_value",
      message: t`${String(first)} and ${second} cannot both be given. Keep one.`,
      path: [...path, second],
    });
  return problems;
}

export type SettingsRenderer = (variables: Variables, readSecret?: SecretReader) => JsonObject;

/** With no kind, as for an agent in code, every setting is a template and any key will do. */
export function compileSettings(
  kind: Kind | undefined,
  settings: JsonObject,
  path: Path,
  findings: Findings,
): SettingsRenderer {
  const entries = Object.entries(settings).map(
    ([key, value]) =>
      [
        key,
        isLiteral(kind, key) ? () => value : compileValue(value, [...path, key], findings, key === kind?.url),
      ] as const,
  );
  return (variables, readSecret) =>
    Object.fromEntries(entries.map(([key, render]) => [key, render(variables, readSecret)]));
}

/** Checks rendered settings, for the kind's handler. */
export function parseSettings(kind: Kind, rendered: JsonObject): JsonObject {
  const { value, problems } = check(kind.settings, withoutEmpty(kind, rendered), ["with"]);
  if (problems) throw new StepFailure("template_error", problems.map(({ message }) => message).join(" "));
  return value as JsonObject;
}
