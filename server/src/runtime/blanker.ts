import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import type { Json } from "@signalbox/shared/language/json";
import { secretSpans } from "@signalbox/shared/language/secret-literals";
import { Secrets } from "../project/secrets.ts";

/** What looks like a key or a password in a flow's values and comments, with the key that it stands under. */
function literalsIn(flow: string): { key: string; value: string }[] {
  const found: { key: string; value: string }[] = [];
  function search(text: string, key: string, isSent: boolean): void {
    for (const { from, to } of secretSpans(text, isSent ? key : "")) found.push({ key, value: text.slice(from, to) });
  }
  function visit(value: Json | undefined, key: string, isSent: boolean): void {
    if (typeof value === "string" || typeof value === "number") search(String(value), key, isSent);
    else if (typeof value === "object" && value !== null)
      for (const [name, inner] of Object.entries(value))
        visit(inner, name, isSent || name === "with" || name === "webhook");
  }
  visit(parseFlowSource(flow).value, "", false);
  for (const comment of flow.match(/#.*/g) ?? []) search(comment, "#", false);
  return found;
}

const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");

/** Hides the project's secrets as they are now, and whatever was written into the flows in place of one. */
export function blanker(secrets: Secrets, flows: string[]) {
  const literals = flows.flatMap(literalsIn);
  const written = new Secrets(
    "",
    Object.fromEntries(literals.map(({ value }, index) => [`SIGNALBOX_SECRET_removed-${index + 1}`, value])),
  );
  const text = (given: string) => written.blank(secrets.blank(given));
  function flow(given: string): string {
    // The usual blank has brackets, which would turn a plain YAML value into a list.
    let blanked = text(given).replace(/\[secret ([\w-]+)\]/g, "SECRET_$1");
    // A value too short to be looked for everywhere still goes from the line of its own key.
    for (const { key, value } of literals)
      blanked = blanked.replace(
        new RegExp(`(${escaped(key)}.*?[\\s:="'])${escaped(value)}(?![\\w-])`, "g"),
        "$1SECRET_removed",
      );
    return blanked;
  }
  return { text, flow, value: (given: Json) => written.blankValue(secrets.blankValue(given)) };
}
