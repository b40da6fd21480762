import type { Problem } from "../language/diagnostics.ts";
import type { Json, Path } from "../language/json.ts";
import { isTemplate } from "../language/template.ts";

const SECRET_NAME =
  /^(x[-_])?((proxy-)?authorization|cookie|password|passwd|([a-z]+[-_]?)?(api[-_]?key|token|secret))$/i;

const SECRET_TEXT = [
  /:\/\/[^\s/@:{}]+:[^\s/@{}]+@/,
  /[?&](api[-_]?key|key|(access_)?token|secret|password)=[^\s&{}]{8,}/i,
  /\b(sk-[\w-]{20,}|gh[pousr]_\w{30,}|xox[abp]-[\w-]{20,}|AKIA[A-Z0-9]{16}|AIza[\w-]{35})/,
];

/** Finds what looks like a key or a password written out. Names count only in settings that are sent somewhere. */
export function literalSecrets(value: Json | undefined, path: Path, judgesNames: boolean): Problem[] {
  if (value === undefined || value === null) return [];
  if (typeof value === "object")
    return Object.entries(value).flatMap(([key, inner]) =>
      literalSecrets(inner, [...path, Array.isArray(value) ? Number(key) : key], judgesNames),
    );
  const text = String(value);
  const hasSecretName =
    judgesNames &&
    SECRET_NAME.test(String(path.at(-1))) &&
    typeof value !== "boolean" &&
    text !== "" &&
    !isTemplate(text);
  if (!hasSecretName && !SECRET_TEXT.some((pattern) => pattern.test(text))) return [];
  return [
    {
      code: "literal_secret",
      message:
        "This looks like a key or a password, and anyone who sees the flow can read it. Move it to .env and write {{ secrets.NAME }}.",
      path,
    },
  ];
}
