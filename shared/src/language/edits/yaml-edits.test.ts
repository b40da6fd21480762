import { describe, expect, test } from "vitest";
import { EditError } from "./edit-error.ts";
import { deleteValue, insertItem, moveItem, setValue } from "./yaml-edits.ts";

describe("setValue", () => {
  test.each([
    ["keeps a comment", "a:   1  # one\n", 2, "a:   2  # one\n"],
    ["keeps chosen quotes", "a: 'x'\n", "it's", "a: 'it''s'\n"],
    ["drops quotes that are no longer needed", 'a: "1"\n', "1s", "a: 1s\n"],
    ["quotes a template", "a: x\n", "Hi {{ input.name }}", 'a: "Hi {{ input.name }}"\n'],
    ["quotes text that would read as a number", "a: x\n", "007", 'a: "007"\n'],
    ["fills an empty key", "a: # soon\nb: 1\n", "x", "a: x # soon\nb: 1\n"],
    ["drops a tag", "a: !!str 1\n", 2, "a: 2\n"],
    ["writes lines as a block", "a: x # c\nb: 1\n", "one\ntwo", "a: |- # c\n  one\n  two\nb: 1\n"],
    ["quotes lines in flow style", "{ a: x }\n", "one\ntwo", '{ a: "one\\ntwo" }\n'],
    ["quotes lines that would swallow a comment", "a: x\n    # c\n", "1\n2", 'a: "1\\n2"\n    # c\n'],
    ["keeps a block's margin", "a: |\n     x\n     y\n", "x\nz\nw\n", "a: |\n     x\n     z\n     w\n"],
    ["keeps folds", "a: >\n  one two\n  three\n", "one 2 2 three\n", "a: >\n  one 2 2\n  three\n"],
    ["never folds", "a: x\n", "word ".repeat(50).trim(), `a: ${"word ".repeat(50).trim()}\n`],
    ["changes only what differs", "a:\n  x: 0x10 # c\n  y: 1\n", { y: 2, x: 16 }, "a:\n  x: 0x10 # c\n  y: 2\n"],
    ["keeps a BOM, CRLF and no last line end", "\uFEFFb: 1\r\nc: 2", { d: 1 }, "\uFEFFb: 1\r\nc: 2\r\na:\r\n  d: 1"],
    ["stays inside the document", "---\nb: 1\n...\n", [1, 2], "---\nb: 1\na: [1, 2]\n...\n"],
    ["starts an empty file", "# nothing yet\n", 1, "# nothing yet\na: 1\n"],
    ["follows JSON", '{\n  "b": "x"\n}\n', "y", '{\n  "b": "x",\n  "a": "y"\n}\n'],
  ])("%s", (_, text, value, expected) => {
    expect(setValue(text, ["a"], value)).toBe(expected);
  });

  test("creates missing maps in the file's indentation", () => {
    expect(setValue("a:\n    b: 1\n", ["c", "d", "e"], 1)).toBe("a:\n    b: 1\nc:\n    d:\n        e: 1\n");
  });

  test("takes a number as a step's id", () => {
    expect(setValue("start: a\n", ["start"], 2)).toBe("start: 2\n");
  });

  test("refuses to write into a single value, or into broken text", () => {
    expect(() => setValue("retry: 2\n", ["retry", "delay"], "1s")).toThrow(/retry is a single value/);
    expect(() => setValue("a: 1\na: 2\n", ["b"], 1)).toThrow(
      new EditError("The YAML has an error on line 2. Mend it first."),
    );
  });
});

describe("deleteValue", () => {
  test.each([
    ["a block with its inner comments", "a:\n  # in\n  x: 1\n# on b\nb: 2\n", ["a"], "# on b\nb: 2\n"],
    ["the key beside a dash", "- a: 1\n  b: 2\n", [0, "a"], "- b: 2\n"],
    ["the only key", "a:\n  x: 1\nb: 2\n", ["a", "x"], "a: {}\nb: 2\n"],
    ["a pair in flow style", "a: {x: 1, y: 2} # c\n", ["a", "x"], "a: {y: 2} # c\n"],
    ["a line of a flow list", "a: [\n  x, # 1\n  y, # 2\n  z # 3\n]\n", ["a", 1], "a: [\n  x, # 1\n  z # 3\n]\n"],
    ["an item and one blank line", "- a\n\n- b\n\n- c\n", [1], "- a\n\n- c\n"],
    ["nothing, if it is missing", "a: 1\n", ["b", "c"], "a: 1\n"],
  ])("removes %s", (_, text, path, expected) => {
    expect(deleteValue(text, path)).toBe(expected);
  });
});

describe("lists", () => {
  test("a new item looks like its neighbours", () => {
    expect(insertItem("l:\n-   a: 1\n", ["l"], 0, { a: 0, b: 1 })).toBe("l:\n-   a: 0\n    b: 1\n-   a: 1\n");
    expect(insertItem("l:\n  - {a: 1}\n", ["l"], 1, { a: 2 })).toBe("l:\n  - {a: 1}\n  - {a: 2}\n");
    expect(insertItem("l: [ a, c ]\n", ["l"], 1, "b, b")).toBe('l: [ a, "b, b", c ]\n');
  });

  test("an item moves with its comments", () => {
    expect(moveItem("# on a\n- a # 1\n\n# on b\n- b\n", [], 0, 1)).toBe("# on b\n- b\n\n# on a\n- a # 1\n");
  });
});

describe("anchors", () => {
  const aliased = "a: &s\n  x: 1\n  y: 2\nb: *s\nc: *s\n";
  const merged = "a: &s { x: 1, y: 2 }\nb:\n  <<: *s\n  z: 3\n";

  test("a change through an alias is for that place alone", () => {
    expect(setValue(aliased, ["b", "x"], 5)).toBe("a: &s\n  x: 1\n  y: 2\nb:\n  <<: *s\n  x: 5\nc: *s\n");
    expect(deleteValue(aliased, ["b", "x"])).toBe("a: &s\n  x: 1\n  y: 2\nb:\n  y: 2\nc: *s\n");
  });

  test("an anchor that is changed or deleted passes to its first alias", () => {
    expect(setValue(aliased, ["a", "x"], 5)).toBe("a:\n  x: 5\n  y: 2\nb: &s\n  x: 1\n  y: 2\nc: *s\n");
    expect(deleteValue(aliased, ["a"])).toBe("b: &s\n  x: 1\n  y: 2\nc: *s\n");
  });

  test("an alias that moves above its anchor takes the anchor along", () => {
    expect(moveItem("- &s x\n- *s\n- [*s]\n", [], 2, 0)).toBe("- [&s x]\n- x\n- *s\n");
  });

  test("a merge does not pick up an earlier anchor of the same name", () => {
    const text = "a: &s { x: 1 }\nb: &s { x: 2 }\nc: { <<: *s }\n";
    expect(deleteValue(text, ["b"])).toBe("a: &s { x: 1 }\nc: { <<: *s, x: 2 }\n");
  });

  test("a merged key is overridden, and the merge is written out to remove one", () => {
    expect(setValue(merged, ["b", "x"], 5)).toBe(`${merged}  x: 5\n`);
    expect(deleteValue(merged, ["b", "x"])).toBe("a: &s { x: 1, y: 2 }\nb:\n  z: 3\n  y: 2\n");
  });

  test("a map that merges a changed anchor keeps its values", () => {
    expect(setValue(merged, ["a", "x"], 5)).toBe("a: &s { x: 5, y: 2 }\nb:\n  <<: *s\n  z: 3\n  x: 1\n");
  });
});
