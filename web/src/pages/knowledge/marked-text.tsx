/** The text with the terms marked. An English term is marked only as a whole word. */
export function MarkedText({ text, terms = [] }: { text: string; terms?: string[] }) {
  if (terms.length === 0) return text;
  const patterns = terms
    .toSorted((a, b) => b.length - a.length)
    .map((term) => {
      const literal = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return /^\w+$/.test(term) ? `(?<![a-z\\d])${literal}(?![a-z\\d])` : literal;
    });
  return text.split(new RegExp(`((?:${patterns.join("|")})+)`, "i")).map((part, index) =>
    index % 2 === 0 ? (
      part
    ) : (
      // biome-ignore lint/suspicious/noArrayIndexKey: a part is its place
      <mark key={index} className="rounded-xs bg-accent-soft font-medium text-accent">
        {part}
      </mark>
    ),
  );
}
