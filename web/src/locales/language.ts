import { speak } from "@signalbox/shared/language/words";
import { learnSentences } from "./retold.ts";

/** Each by its own name, so that it can be found from the other. */
export const LANGUAGES = { en: "English", "zh-CN": "简体中文" };
export type Language = keyof typeof LANGUAGES;

const STORAGE_KEY = "signalbox.language";
const stored = globalThis.localStorage?.getItem(STORAGE_KEY);

/** Undefined while the interface follows the browser. */
export const chosenLanguage = stored && Object.hasOwn(LANGUAGES, stored) ? (stored as Language) : undefined;

/** The first of the browser's languages that the interface speaks. */
export function preferredLanguage(tags: readonly string[]): Language {
  return /^zh/i.test(tags.find((tag) => /^(en|zh)(-|$)/i.test(tag)) ?? "") ? "zh-CN" : "en";
}

/** For dates, numbers and lists. English until a catalogue is loaded. */
export let language: Language = "en";

/** Call it before the rest of the page's code is loaded, which words its labels as it loads. */
export async function loadLanguage(): Promise<void> {
  if ((chosenLanguage ?? preferredLanguage(navigator.languages)) === "en") return;
  const { labels, sentences } = await import("./zh/catalogue.ts");
  speak({ ...sentences, ...labels });
  // The kinds' schemas word their rules as they load, so they must come after the catalogue.
  const { kindLabels } = await import("./zh/kinds.ts");
  speak({ ...sentences, ...kindLabels, ...labels });
  learnSentences(sentences);
  language = "zh-CN";
  document.documentElement.lang = language;
}

export function chooseLanguage(choice: Language | undefined): void {
  if (choice === chosenLanguage) return;
  if (choice) localStorage.setItem(STORAGE_KEY, choice);
  else localStorage.removeItem(STORAGE_KEY);
  location.reload();
}
