import { CompletingInput, type CompletingInputProps } from "./completing-input.tsx";
import type { Suggestion, Suggestions } from "./template-help.ts";

export type Known = Pick<Suggestion, "label" | "detail">;

/** The known names that hold what was typed: all of it or, in a list, what follows its last comma. */
export function suggestNames(known: Known[], text: string, inList = false): Suggestions | undefined {
  const from = inList ? text.length - (/[^,，]*$/.exec(text)?.[0].trimStart().length ?? 0) : 0;
  const word = text.slice(from).trim();
  if (known.some(({ label }) => label === word)) return undefined;
  const items = known
    .filter(({ label }) => label.toLowerCase().includes(word.toLowerCase()))
    .map((name): Suggestion => ({ ...name, insert: [name.label] }));
  return { from, to: text.length, items };
}

type NameInputProps = Omit<CompletingInputProps, "suggest"> & { known: Known[] };

/** Takes any name, and offers the known ones. */
export function NameInput({ known, onCommit, ...props }: NameInputProps) {
  return (
    <CompletingInput
      mono
      {...props}
      suggest={(text) => suggestNames(known, text)}
      onCommit={(text) => onCommit(text.trim())}
    />
  );
}

export const namesIn = (text: string) =>
  text
    .split(/[,，]/)
    .map((name) => name.trim())
    .filter(Boolean);

export function NamesInput({
  known,
  value,
  onCommit,
  ...props
}: Omit<NameInputProps, "value" | "onCommit"> & { value: string[]; onCommit(names: string[]): void }) {
  return (
    <CompletingInput
      mono
      {...props}
      value={value.join(", ")}
      suggest={(text) => suggestNames(known, text, true)}
      onCommit={(text) => onCommit(namesIn(text))}
    />
  );
}
