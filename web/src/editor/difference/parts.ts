import type { Part } from "../publishing/publications.ts";

/** A side is undefined where the part was added or removed. */
export interface ChangedPart extends Pick<Part, "type" | "name"> {
  before: string | undefined;
  after: string | undefined;
}

const keyOf = ({ type, name }: Part) => `${type} ${name}`;

export function changedParts(before: Part[], after: Part[]): ChangedPart[] {
  const textIn = (parts: Part[], key: string) => parts.find((part) => keyOf(part) === key)?.text;
  return [...new Map([...after, ...before].map((part) => [keyOf(part), part]))]
    .map(([key, { type, name }]) => ({ type, name, before: textIn(before, key), after: textIn(after, key) }))
    .filter((part) => part.before !== part.after);
}
