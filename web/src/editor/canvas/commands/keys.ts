import { IS_APPLE } from "../../../ui/platform.ts";

const SYMBOLS: Record<string, string> = {
  Mod: IS_APPLE ? "⌘" : "Ctrl",
  Alt: IS_APPLE ? "⌥" : "Alt",
  Shift: IS_APPLE ? "⇧" : "Shift",
  Escape: "Esc",
  ArrowLeft: "←",
  ArrowRight: "→",
  ArrowUp: "↑",
  ArrowDown: "↓",
};

/** The caps of a combination such as `Mod+Shift+Z`, as this machine's keyboard has them. */
export const capsOf = (keys: string) => keys.split(/\+(?=.)/).map((key) => SYMBOLS[key] ?? key);

/** A key press as such a combination. */
export function combinationOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // On a layout with other letters, or with Option held, a letter is known by where it lies.
  const letter = /^[a-z]$/i.test(key)
    ? key.toUpperCase()
    : /^[ -~]$/.test(key)
      ? undefined
      : /^Key(.)$/.exec(code)?.[1];
  // Whether a sign such as ? takes Shift depends on the layout.
  const isSign = letter === undefined && key.length === 1;
  return [(ctrlKey || metaKey) && "Mod", altKey && "Alt", shiftKey && !isSign && "Shift", letter ?? key]
    .filter(Boolean)
    .join("+");
}
