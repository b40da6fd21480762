import fc from "fast-check";
import { OPERATORS } from "../../shared/src/language/condition-schema.ts";
import { liquid } from "../../shared/src/language/liquid.ts";
import { awkwardText, awkwardValue, changedText } from "./mutations.ts";

const words = (text) => fc.constantFrom(...text.split(" "));
const joined = (...parts) =>
  fc.tuple(...parts.map((part) => (typeof part === "string" ? fc.constant(part) : part))).map((all) => all.join(""));
const several = (part, maxLength) => fc.array(part, { maxLength }).map((all) => all.join(""));

export const field = joined(
  words("payload payload payload input steps history message vars item pass secrets x"),
  several(words(`.a .b .list .size .first [0] [-1] ["a"] [x] .__proto__ .constructor .toString .length`), 2),
);

const operand = fc.oneof(
  field,
  words(`0 -1 1.5 99999999999 "" "a" "%" "%Y%999999999d" "now" nil true empty (1..3) (1..99999999)`),
);

const filter = joined(
  " | ",
  fc.constantFrom(...Object.keys(liquid.filters)),
  fc.array(operand, { maxLength: 2 }).map((operands) => (operands.length > 0 ? `: ${operands.join(", ")}` : "")),
);
const expression = joined(operand, several(filter, 3));
const output = joined("{{ ", expression, " }}");

const { part } = fc.letrec((tie) => ({
  part: fc.oneof(
    { maxDepth: 2 },
    output,
    output,
    awkwardText,
    joined("{% assign x = ", expression, " %}"),
    joined("{% ", words("echo cycle increment break include liquid raw comment # else"), " ", operand, " %}"),
    joined("{% if ", operand, " ", words("== < contains and or"), " ", operand, " %}", tie("part"), "{% endif %}"),
    joined(
      "{% for x in ",
      operand,
      " ",
      words("reversed limit:2 offset:-1 offset:continue"),
      " %}",
      tie("part"),
      "{% endfor %}",
    ),
    joined("{% case ", operand, " %}{% when ", operand, " %}", tie("part"), "{% endcase %}"),
    joined("{% capture x %}", tie("part"), "{% endcapture %}"),
    joined("{% tablerow x in ", operand, " cols:", operand, " %}", tie("part"), "{% endtablerow %}"),
  ),
}));

const sound = fc.oneof(output, several(part, 3));
const templatePiece = words(`{{ }} {% %} {%- | : , . [ ] ( ) .. " ' a[ {%if(a)%} not(`);

export const template = fc.oneof(
  sound,
  sound.chain((text) => changedText([text], templatePiece)),
);

const pattern = several(words("a . * + ? ( ) [ ] {1000} | \\ ^ $ (?i) (?= \\1 \\p{L} (a+)+"), 6);

export const { condition } = fc.letrec((tie) => ({
  condition: fc.oneof(
    { maxDepth: 3 },
    fc
      .tuple(fc.oneof(field, awkwardText), fc.constantFrom(...OPERATORS), fc.oneof(awkwardValue, output, pattern))
      .map(([path, operator, value]) => ({ field: path, [operator]: value })),
    fc.tuple(words("all any"), fc.array(tie("condition"), { maxLength: 2 })).map(([key, parts]) => ({ [key]: parts })),
    tie("condition").map((not) => ({ not })),
  ),
}));

export const payload = fc.record(
  { a: awkwardValue, b: fc.jsonValue({ maxDepth: 2 }), list: fc.array(awkwardValue, { maxLength: 3 }) },
  { noNullPrototype: true },
);
