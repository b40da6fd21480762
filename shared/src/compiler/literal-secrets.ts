import type { Problem } from "../language/diagnostics.ts";
import type { Json, Path } from "../language/json.ts";
import { secretSpans } from "../language/secret-literals.ts";
import { t } from "../language/words.ts";

/** Finds what looks like a key or a password written out. Names count only in settings that are sent somewhere. */
export function literalSecrets(value: Json | undefined, path: Path, judgesNames: boolean): Problem[] {
  if (value === undefined || value === null) return [];
  if (typeof value === "object")
    return Object.entries(value).flatMap(([key, inner]) =>
      literalSecrets(inner, [...path, Array.isArray(value) ? Number(key) : key], judgesNames),
    );
  const key = judgesNames && typeof value !== "boolean" ? String(path.at(-1)) : "";
  if (secretSpans(String(value), key).length === 0) return [];
  return [
    {
      code: "literal_secret",
      message: t`This looks like a key or a password, and anyone who sees the flow can read it. Move it to .env and write {{ secrets.NAME }}.`,
      path,
    },
  ];
}
