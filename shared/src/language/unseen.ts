/** What a terminal obeys, and what turns the text after it round. Tabs and line ends are neither. */
const UNSEEN = /[^\P{Cc}\t\n\r]|\r(?!\n)|[\u202a-\u202e\u2066-\u2069]/gu;

/** Writes those characters as escapes. JSON reads the same afterwards, since they can only stand in its strings. */
export const revealed = (text: string) =>
  text.replace(UNSEEN, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
