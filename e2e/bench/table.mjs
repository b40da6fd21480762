const figure = (value) => value.toLocaleString("en-US", { maximumSignificantDigits: 3 });

export const ms = (value) => `${figure(value)} ms`;
export const megabytes = (bytes) => `${figure(bytes / 1e6)} MB`;
export const perSecond = (value) => `${figure(value)}/s`;
export const percent = (share) => `${figure(share * 100)}%`;
export const times = (ratio) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}×`;

const HEADINGS = ["Work", "Signalbox", "Compared with", "Ratio", "Target", "Met"];

/** A Markdown table. A row without a target is there for scale. */
export function table(rows) {
  const cells = rows.map(({ work, ours, other = "", ratio, target = "", met }) => [
    work,
    ours,
    other,
    ratio === undefined ? "" : times(ratio),
    target,
    met === undefined ? "" : met ? "yes" : "NO",
  ]);
  const widths = HEADINGS.map((heading, column) => Math.max(heading.length, ...cells.map((row) => row[column].length)));
  return [HEADINGS, widths.map((width) => "-".repeat(width)), ...cells]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column])).join(" | ")} |`)
    .join("\n");
}
