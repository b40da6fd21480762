import { fill, type Translations } from "@signalbox/shared/language/words";

interface Known {
  /** The English text before, between and after the values. */
  parts: string[];
  translation: string;
}

/** Longer messages are mostly somebody else's text, such as the body of an answer. */
const LONGEST = 2000;
const DEEPEST = 6;

let known: Known[] = [];

export function learnSentences(sentences: Translations): void {
  const wording = ({ parts }: Known) => parts.join("").length;
  known = Object.entries(sentences)
    .map(([english, translation]) => ({ parts: english.split(/\{\d+\}/), translation }))
    // A key such as "{0} reads {1}." would also fit what a user wrote.
    .filter((sentence) => sentence.parts[0] !== "" || wording(sentence) >= 10)
    .sort((left, right) => wording(right) - wording(left));
}

/** The values with which `parts` make the start of `text`, and what follows that sentence. */
function match(text: string, [opening = "", ...parts]: string[]) {
  if (!text.startsWith(opening)) return undefined;
  const values: string[] = [];
  let at = opening.length;
  const endsSentence = (end: number) => end === text.length || (text[end] === " " && /[.?]/.test(text[end - 1] ?? ""));
  for (const [index, part] of parts.entries()) {
    const isLast = index === parts.length - 1;
    let found = part === "" && isLast ? text.length : text.indexOf(part, at);
    while (isLast && found >= 0 && !endsSentence(found + part.length)) found = text.indexOf(part, found + 1);
    const value = text.slice(at, found);
    // A value that opens a sentence must not swallow the sentence before it.
    if (found < 0 || (index === 0 && opening === "" && value.includes(". "))) return undefined;
    values.push(value);
    at = found + part.length;
  }
  return endsSentence(at) ? { values, rest: text.slice(at + 1) } : undefined;
}

function retell(text: string, depth: number): string {
  if (depth > DEEPEST || text === "") return text;
  for (const { parts, translation } of known) {
    const found = match(text, parts);
    if (!found) continue;
    const isName = (index: number) => parts[index] === "" || parts[index]?.endsWith('"');
    const values = found.values.map((value, index) => (isName(index) ? value : retell(value, depth + 1)));
    return fill(translation, values) + retell(found.rest, depth + 1);
  }
  return text;
}

/** A message from the server, which writes English, with the sentences that the catalogue knows in the reader's language. */
export const retold = (message: string) =>
  message.length > LONGEST || !message.includes(" ") ? message : retell(message, 0);
