import { describe, expect, test } from "vitest";
import { isMap, isScalar, isSeq, parseDocument } from "yaml";
import { parseFlowSource } from "../flow-source.ts";
import { EditError } from "./edit-error.ts";
import { randomGesture, seededRandom } from "./testing/random-gestures.ts";
import { STYLED_FLOWS } from "./testing/styled-flows.ts";

const SEEDS = 6;
const GESTURES = 20;

const bodyOf = (text) => text.replace("\uFEFF", "");

/** How each key is written, by its path, in order. Steps go by their ids; other lists are left out, since items move. */
function spellings(text) {
  const body = bodyOf(text);
  const found = new Map();
  function walk(map, path) {
    for (const { key, value } of isMap(map) ? map.items : []) {
      const here = `${path}/${key.source}`;
      const column = map.flow ? undefined : key.range[0] - body.lastIndexOf("\n", key.range[0]);
      const scalar = isScalar(value)
        ? { value: value.value, written: body.slice(value.range[0], value.range[1]).trimEnd() }
        : undefined;
      found.set(here, { column, scalar });
      if (here === "/steps" && isSeq(value))
        for (const step of value.items) walk(step, `/steps/${step.get?.("id", true)?.source}`);
      else walk(value, here);
    }
  }
  walk(parseDocument(body).contents, "");
  return found;
}

function withoutLayout(text) {
  const { key, value } = parseDocument(bodyOf(text)).contents.items.find(({ key }) => key.value === "layout") ?? {};
  const kept = key ? bodyOf(text).slice(0, key.range[0]) + bodyOf(text).slice(value.range[1]) : bodyOf(text);
  // A new key needs a line of its own, or a comma.
  return kept
    .split("\n")
    .map((line) => line.replace(/,?\s*$/, ""))
    .filter(Boolean);
}

describe.each(Object.entries(STYLED_FLOWS))("in the flow that is %s", (_, original) => {
  test("what a gesture keeps has its order, quotes and indentation, and a move touches only the layout", () => {
    let [moves, compared] = [0, 0];
    for (let seed = 1; seed <= SEEDS; seed++) {
      const random = seededRandom(seed * 104_729);
      let text = original;
      for (let count = 0; count < GESTURES; count++) {
        const [before, gesture] = [text, randomGesture(parseFlowSource(text).value, random)];
        try {
          text = gesture.apply(before);
        } catch (error) {
          if (!(error instanceof EditError)) throw error;
        }
        const context = `${gesture.name} on\n${before}\ngave\n${text}\n`;
        const [old, now] = [spellings(before), spellings(text)];
        const kept = [...old.keys()].filter((path) => now.has(path));
        if (!gesture.name.startsWith("moveItem"))
          expect(
            [...now.keys()].filter((path) => old.has(path)),
            context,
          ).toEqual(kept);
        for (const path of kept) {
          const [was, is] = [old.get(path), now.get(path)];
          if (was.column && is.column) expect(is.column, `${path}: ${context}`).toBe(was.column);
          if (was.scalar?.value === is.scalar?.value) expect(is.scalar, `${path}: ${context}`).toEqual(was.scalar);
        }
        compared += kept.length;
        if (!gesture.name.startsWith("moveSteps")) continue;
        expect(withoutLayout(text), context).toEqual(withoutLayout(before));
        moves++;
      }
    }
    expect([moves > 0, compared > SEEDS * GESTURES]).toEqual([true, true]);
  });
});
