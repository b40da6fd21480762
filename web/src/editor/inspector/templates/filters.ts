import { liquid } from "@signalbox/shared/language/liquid";
import { t } from "@signalbox/shared/language/words";

export interface Keyword {
  name: string;
  help?: string;
  /** What follows the name as it is inserted. */
  tail?: string;
}

const USUAL: Keyword[] = [
  { name: "default", tail: ": ", help: t`Stands in for a missing value` },
  { name: "json", help: t`As JSON text` },
  { name: "join", tail: ": ", help: t`A list as text, with this between` },
  { name: "map", tail: ": ", help: t`One property of each item` },
  { name: "where", tail: ": ", help: t`The items with this property and value` },
  { name: "size", help: t`How many items or characters` },
  { name: "first", help: t`The first item` },
  { name: "last", help: t`The last item` },
  { name: "truncate", tail: ": ", help: t`At most this many characters` },
  { name: "strip", help: t`Without spaces at its ends` },
  { name: "split", tail: ": ", help: t`Text as a list, cut at this` },
  { name: "replace", tail: ": ", help: t`Replaces one text by another` },
  { name: "append", tail: ": ", help: t`Adds text at the end` },
  { name: "upcase", help: t`In capitals` },
  { name: "downcase", help: t`In small letters` },
  { name: "plus", tail: ": ", help: t`Adds` },
  { name: "minus", tail: ": ", help: t`Subtracts` },
  { name: "times", tail: ": ", help: t`Multiplies` },
  { name: "divided_by", tail: ": ", help: t`Divides` },
  { name: "round", help: t`To a whole number, or so many places` },
  { name: "sum", help: t`The total of a list` },
  { name: "date", tail: ": ", help: t`Formats a time` },
];

export const FILTERS: Keyword[] = [
  ...USUAL,
  ...Object.keys(liquid.filters)
    .filter((name) => !USUAL.some((usual) => usual.name === name))
    .sort()
    .map((name) => ({ name })),
];

export const TAGS: Keyword[] = [
  ...["if", "for", "assign", "capture", "unless", "elsif", "case", "when"].map((name) => ({ name, tail: " " })),
  ...["else", "endif", "endfor", "endcapture", "endunless", "endcase", "raw", "endraw"].map((name) => ({ name })),
];
