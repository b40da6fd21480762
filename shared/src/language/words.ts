/** Translations by their English text, in which `{0}`, `{1}` and so on stand for the values. */
export type Translations = Record<string, string>;

let translations: Translations = {};

/** Call it before the modules that use `t` are loaded, since some do so as they load. */
export function speak(language: Translations): void {
  translations = language;
}

/** Marks a whole sentence or label that people read, and gives it in their language. */
export function t(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  const english = parts.reduce((text, part, index) => `${text}{${index - 1}}${part}`);
  const translated = Object.hasOwn(translations, english) ? translations[english] : undefined;
  return translated === undefined
    ? parts.reduce((text, part, index) => `${text}${values[index - 1]}${part}`)
    : translated.replace(/\{(\d+)\}/g, (_, index) => String(values[Number(index)]));
}
