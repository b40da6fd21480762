import type { z } from "zod";
import type { Problem } from "./diagnostics.ts";
import { excerpt, formatPath, type Path } from "./json.ts";
import { withSuggestion } from "./suggest.ts";
import { readKey } from "./variables.ts";
import { t } from "./words.ts";

type Issue = z.core.$ZodIssue;

const TYPE_NAMES: Record<string, string> = {
  string: t`text`,
  number: t`a number`,
  int: t`a whole number`,
  boolean: t`true or false`,
  object: t`a map`,
  record: t`a map`,
  array: t`a list`,
};

/** Words the issues that the schemas leave unworded. Each message completes a sentence about its key. */
const describe: z.core.$ZodErrorMap = (issue) => {
  if (issue.code === "invalid_type") return t`must be ${TYPE_NAMES[issue.expected] ?? issue.expected}`;
  if (issue.code === "invalid_value") return t`must be one of ${issue.values.join(", ")}`;
  if (issue.code === "unrecognized_keys") return Object.keys((issue.inst as z.ZodObject).shape).join(" ");
  if (issue.code === "invalid_key") return issue.issues[0]?.message;
  return undefined;
};

/** A union's complaint is vague; when the value has the type of just one alternative, that one's complaints are used. */
function narrow(issue: Issue): Issue[] {
  if (issue.code !== "invalid_union") return [issue];
  const fitting = issue.errors.filter((issues) =>
    issues.every((inner) => inner.path.length > 0 || inner.code === "unrecognized_keys"),
  );
  if (fitting.length !== 1) return [issue];
  return fitting.flat().flatMap((inner) => narrow({ ...inner, path: [...issue.path, ...inner.path] }));
}

function unknownKey(key: string, known: string[], path: Path): Problem {
  return {
    code: "unknown_key",
    ...withSuggestion(t`There is no key "${key}" here.`, key, known, t`The keys are ${known.join(", ")}.`),
    path,
  };
}

function toProblems(issue: Issue, root: unknown, base: Path): Problem[] {
  const relative = issue.path as Path;
  const path = [...base, ...relative];
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => unknownKey(key, issue.message.split(" "), [...path, key]));
  const label =
    formatPath(
      path.slice(
        Math.max(
          0,
          path.findLastIndex((key) => typeof key === "string"),
        ),
      ),
    ) || t`The file`;
  const value = relative.reduce<unknown>(readKey, root);
  if (issue.code === "invalid_key")
    return [{ code: "invalid_value", message: t`The name "${String(path.at(-1))}" ${issue.message}.`, path }];
  if (value === undefined) return [{ code: "invalid_value", message: t`${label} is required. Add it.`, path }];
  const sentence = t`${label} ${issue.message}; it is ${value === null ? t`empty` : excerpt(value)}.`;
  const isChoice = issue.code === "invalid_value" && typeof value === "string";
  return [
    {
      code: "invalid_value",
      ...(isChoice ? withSuggestion(sentence, value, issue.values.map(String)) : { message: sentence }),
      path,
    },
  ];
}

export type Checked<Value> = { value: Value; problems?: undefined } | { value?: undefined; problems: Problem[] };

/** Checks data from a file against a schema. `base` is where the data stands. */
export function check<Schema extends z.ZodType>(
  schema: Schema,
  data: unknown,
  base: Path = [],
): Checked<z.infer<Schema>> {
  // Options make each parse slower, and only a failure needs its wording.
  const plain = schema.safeParse(data);
  const result = plain.success ? plain : schema.safeParse(data, { error: describe });
  if (result.success) return { value: result.data };
  return { problems: result.error.issues.flatMap(narrow).flatMap((issue) => toProblems(issue, data, base)) };
}
