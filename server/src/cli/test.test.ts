import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { flowText, tempFolder } from "../testing/folder.ts";
import { signalbox } from "../testing/process.ts";

test("test prints differences and untaken edges, writes JUnit XML, and validate reads test files", async () => {
  const cwd = tempFolder({
    "flows/f.yaml": flowText("f", [{ id: "a", target: "wait", with: { for: "2d" }, on_error: "b" }, { id: "b" }]),
    "flows/f.test.yaml": `cases:
  - { name: good }
  - name: "bad <&\\a>"
    input: { n: 1 }
    expect: [{ field: output, equal: { n: 2 } }]
`,
    "flows/gone.test.yaml": "cases: [{ name: a }]",
  });
  const [all, one, checked] = await Promise.all(
    [
      ["test", "--junit", "out/junit.xml"],
      ["test", "f", "--case", "GOOD", "--json"],
      ["validate", "flows/f.test.yaml", "flows/gone.test.yaml"],
    ].map((args) => signalbox(args, { cwd })),
  );
  expect([all.status, one.status, checked.status]).toEqual([1, 0, 2]);
  expect(all.stdout).toBe(`flows/f.test.yaml
  ok    good  (2d)
  FAIL  bad <&\\u0007>  (2d)
        flows/f.test.yaml:5: output is not as expected.
          output.n
            - 2
            + 1
  Edges taken: 0 of 1. No case took:
    a -> b (on_error)

flows/gone.test.yaml
  flows/gone.yaml:1:1: error unreadable: There is no such file.

Passed: 1. Failed: 1. Files with errors: 1.
`);
  const xml = readFileSync(`${cwd}/out/junit.xml`, "utf8");
  expect(xml).toContain('<testsuites name="signalbox" tests="3" failures="1" errors="1"');
  expect(xml).toMatch(/name="bad &#60;&#38;\uFFFD&#62;".* line="3".*><failure message="output is not as expected.">/);
  expect(JSON.parse(one.stdout)).toMatchObject({ ok: true, passed: 1, files: [{ cases: [{ name: "good" }] }] });
  expect(checked.stdout).toBe(
    "flows/gone.yaml:1:1: error unreadable: There is no such file.\nErrors: 1. Warnings: 0.\n",
  );
});
