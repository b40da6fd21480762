import { isTemplate } from "./template.ts";

const SECRET_NAME =
  /^(x[-_])?((proxy-)?authorization|cookie|password|passwd|([a-z]+[-_]?)?(api[-_]?key|token|secret))$/i;

const SECRET_TEXT = [
  /:\/\/[^\s/@:{}]+:(?<secret>[^\s/@{}]+)@/dg,
  /[?&](?<name>api[-_]?key|key|(access_)?token|secret|password)=(?<secret>[^\s&#{}]{8,})/dgi,
  /\b(?<secret>sk-[\w-]{20,}|gh[pousr]_\w{30,}|xox[abp]-[\w-]{20,}|AKIA[A-Z0-9]{16}|AIza[\w-]{35})/dg,
];

/** A part of a text that looks like a key or a password, and a word for what it is. */
export interface SecretSpan {
  from: number;
  to: number;
  name: string;
}

/** In order, and apart. `key` is the name that the text stands under, if that name is sent somewhere with it. */
export function secretSpans(text: string, key = ""): SecretSpan[] {
  const whole = { from: /^(Bearer|Basic|Token) +(?=\S)/i.exec(text)?.[0].length ?? 0, to: text.length, name: key };
  if (SECRET_NAME.test(key) && text !== "" && !isTemplate(text)) return [whole];
  const spans: SecretSpan[] = [];
  for (const match of SECRET_TEXT.flatMap((pattern) => [...text.matchAll(pattern)])) {
    const [from, to] = match.indices?.groups?.secret ?? [0, 0];
    const name = match.groups?.name ?? (match[0].startsWith(":") ? "password" : "key");
    if (spans.every((other) => to <= other.from || from >= other.to)) spans.push({ from, to, name });
  }
  return spans.sort((left, right) => left.from - right.from);
}

/** The lines that should be looked at before a file leaves: those that the compiler warns of, and comments too. */
export function secretLines(text: string, diagnostics: { code: string; line: number }[]): number[] {
  const warned = diagnostics.filter(({ code }) => code === "literal_secret").map(({ line }) => line);
  const seen = text.split("\n").flatMap((line, index) => (secretSpans(line).length > 0 ? index + 1 : []));
  return [...new Set([...warned, ...seen])].sort((left, right) => left - right);
}
