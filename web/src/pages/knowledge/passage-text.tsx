import type { Passage } from "@signalbox/shared/language/knowledge";
import { t } from "@signalbox/shared/language/words";
import { MarkedText } from "./marked-text.tsx";

/** Where in its document a passage stands. */
export const placeOf = ({ heading, page }: Passage) =>
  [heading?.replaceAll(" > ", " › "), page && t`page ${page}`].filter(Boolean).join(" · ");

/** Exactly the text that a step is given. */
export function PassageText({ content, terms }: { content: string; terms?: string[] }) {
  return (
    <p className="wrap-anywhere max-w-[90ch] whitespace-pre-wrap">
      <MarkedText text={content} terms={terms} />
    </p>
  );
}
