/** Translations by their English text, in which `{0}`, `{1}` and so on stand for the values. */
export type Translations = Record<string, string>;

let translations: Translations = {};

/** Call it before the modules that use `t` are loaded, since some do so as they load. */
export function speak(language: Translations): void {
  translations = language;
}

const lookUp = (english: string) => (Object.hasOwn(translations, english) ? translations[english] : undefined);

export const fill = (sentence: string, values: unknown[]) =>
  sentence.replace(/\{(\d+)\}/g, (_, index) => String(values[Number(index)]));

/** Marks a whole sentence or label that people read, and gives it in their language. */
export function t(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  const sentence = lookUp(parts.reduce((text, part, index) => `${text}{${index - 1}}${part}`));
  return sentence === undefined
    ? parts.reduce((text, part, index) => `${text}${values[index - 1]}${part}`)
    : fill(sentence, values);
}

/** A title, description or help that a schema or a kind holds in English, in the reader's language. */
export const translated = (english: string) => lookUp(english) ?? english;
