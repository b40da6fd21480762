// biome-ignore-all lint/suspicious/noArrayIndexKey: a passage never changes, so a part is its place
import type { Passage } from "@signalbox/shared/language/knowledge";
import { t } from "@signalbox/shared/language/words";
import { MarkedText } from "./marked-text.tsx";

/** Where in its document a passage stands. */
export const placeOf = ({ heading, page }: Passage) =>
  [heading?.replaceAll(" > ", " › "), page && t`page ${page}`].filter(Boolean).join(" · ");

// The two marks of Markdown that the readers write: a code block, and a table.
const CODE_OR_TABLE = /^(```.*\n[\s\S]*?\n```|\| .* \|\n\|(?: --- \|)+(?:\n\| .* \|)*)$/m;

/** The text that a step is given, with its tables and code drawn as such. */
export function PassageText({ content, terms }: { content: string; terms?: string[] }) {
  return (
    <div className="wrap-anywhere max-w-[90ch] space-y-2 whitespace-pre-wrap">
      {content.split(CODE_OR_TABLE).flatMap((part, index) => {
        const lines = part.split("\n");
        if (index % 2 === 0)
          return part
            .trim()
            .split("\n\n")
            .filter(Boolean)
            .map((text, at) => (
              <p key={`${index} ${at}`}>
                <MarkedText text={text} terms={terms} />
              </p>
            ));
        if (part.startsWith("|")) return <Table key={index} lines={lines.toSpliced(1, 1)} terms={terms} />;
        return (
          <code key={index} className="block rounded-md border px-2 py-1.5 text-sm">
            <MarkedText text={lines.slice(1, -1).join("\n")} terms={terms} />
          </code>
        );
      })}
    </div>
  );
}

function Table({ lines, terms }: { lines: string[]; terms?: string[] }) {
  return (
    <table className="text-left text-sm">
      <tbody>
        {lines.map((line, row) => {
          const Cell = row === 0 ? "th" : "td";
          return (
            <tr key={row}>
              {line
                .slice(2, -2)
                .split(" | ")
                .map((cell, column) => (
                  <Cell
                    key={column}
                    className="min-w-14 border border-line-strong px-2 py-0.5 align-top [&:is(th)]:font-medium"
                  >
                    <MarkedText text={cell.replaceAll("\\|", "|")} terms={terms} />
                  </Cell>
                ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
