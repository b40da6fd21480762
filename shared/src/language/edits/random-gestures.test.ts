import { describe, expect, test } from "vitest";
import { isNode, parseDocument } from "yaml";
import { parseFlowSource } from "../flow-source.ts";
import { EditError } from "./edit-error.ts";
import { randomGesture, seededRandom } from "./testing/random-gestures.ts";
import { STYLED_FLOWS } from "./testing/styled-flows.ts";

const SEEDS = 10;
const GESTURES = 20;

/** The added line makes it a text that no edit has seen, so it is really parsed. */
const read = (text) => parseFlowSource(`#\n${text.replace("\uFEFF", "")}`).value;
const comments = (text) => (text.match(/(?<=^|\s)# .*/g) ?? []).filter((comment) => !comment.startsWith("# no"));
const frame = (text) => ({
  bom: text.startsWith("\uFEFF"),
  lineEnds: [...new Set(text.match(/\r?\n/g))],
  finalLineEnd: text.endsWith("\n"),
});

function outcome(gesture, text) {
  try {
    return { text: gesture.apply(text) };
  } catch (error) {
    if (!(error instanceof EditError)) throw error;
    return { refusal: error.message };
  }
}

/** The text of each step that the gesture has no business with. */
function bystanders(text, touched) {
  const body = text.replace("\uFEFF", "");
  const nodes = parseDocument(body).get("steps").items;
  const sources = read(text).steps.map(({ id }, index) => {
    const node = nodes[index];
    if (touched.includes(id) || !isNode(node)) return "";
    return body.slice(node.range[0], node.range[1]).replace(/(\s+#.*)*\s*$/, "");
  });
  // A step that leans on an anchor has to be written out when the anchor changes.
  return sources.filter((source) => !/\*\w/.test(source));
}

describe.each(Object.entries(STYLED_FLOWS))("random gestures on the flow that is %s", (_, original) => {
  test("change the data as they do in a plain file, and leave the rest of the text alone", { timeout: 120_000 }, () => {
    let changes = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seededRandom(seed * 7919);
      let text = original;
      for (let count = 0; count < GESTURES; count++) {
        const gesture = randomGesture(read(text), random);
        const plain = outcome(gesture, JSON.stringify(read(text)));
        const styled = outcome(gesture, text);
        const context = `${gesture.name} on\n${text}\ngave\n${styled.text}\n`;
        expect(styled.refusal, context).toBe(plain.refusal);
        expect(styled.refusal ?? "", context).not.toMatch(/disturbing/);
        if (styled.text === undefined) continue;

        expect(read(styled.text), context).toEqual(read(plain.text));
        expect(parseFlowSource(styled.text).value, context).toEqual(read(styled.text));
        expect(frame(styled.text), context).toEqual(frame(original));
        if (!gesture.removes) expect(comments(styled.text).sort(), context).toEqual(comments(text).sort());
        for (const line of text.match(/^#.*/gm) ?? []) expect(styled.text, context).toContain(line);
        if (gesture.steps)
          for (const step of bystanders(text, gesture.steps)) expect(styled.text, context).toContain(step);
        if (styled.text !== text) changes++;
        text = styled.text;
      }
    }
    expect(changes).toBeGreaterThan((SEEDS * GESTURES) / 3);
  });
});

test.each(Object.entries(STYLED_FLOWS))(
  "gestures in a row on the flow that is %s give what each gives alone",
  (_, original) => {
    const random = seededRandom(104_729);
    const apply = (gesture, text) => outcome(gesture, text).text ?? text;
    const [texts, gestures] = [[original], []];
    for (let count = 0; count < 3 * GESTURES; count++) {
      gestures.push(randomGesture(read(texts.at(-1)), random));
      texts.push(apply(gestures.at(-1), texts.at(-1)));
    }
    // Backwards, no gesture starts from what the one before it remembered. Every other starts from a parse, as after opening.
    for (const [index, gesture] of [...gestures.entries()].reverse()) {
      if (index % 2) parseFlowSource(texts[index]);
      expect(apply(gesture, texts[index]), gesture.name).toBe(texts[index + 1]);
    }
  },
);
