import { join, relative, resolve } from "node:path";
import { expect, test } from "vitest";
import { tempFolder } from "../testing/folder.ts";
import { expandWildcards } from "./wildcards.ts";

test("wildcards that no shell has expanded find their files, and all else in a path is plain text", () => {
  const place = "我的 (x86) [1]";
  const names = ["a.yaml", "b.yaml", "c.md", ".hidden.yaml", "inner/d.yaml"];
  const folder = join(tempFolder(Object.fromEntries(names.map((name) => [`${place}/${name}`, ""]))), place);
  const found = (...paths) => expandWildcards(paths).map((path) => relative(folder, resolve(path)));
  expect(found(join(folder, "*.yaml"), join(folder, "?.md"))).toEqual(["a.yaml", "b.yaml", "c.md"]);
  expect(found(relative(".", join(folder, "*.yaml")))).toEqual(["a.yaml", "b.yaml"]);
  expect(found(join(folder, "in*"), join(folder, "*.pdf"), join(folder, "e.md"))).toEqual(["inner", "*.pdf", "e.md"]);
});
