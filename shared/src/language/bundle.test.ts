import { strToU8, zipSync } from "fflate";
import { expect, test } from "vitest";
import { readBundle, writeBundle } from "./bundle.ts";
import { isZip } from "./bundle-limits.ts";

const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, typeof text === "string" ? strToU8(text) : text]),
    ),
  );

test("a bundle gives its texts back as they were, in order", () => {
  const bundle = new Map([
    [
      "flows/订单.yaml",
      `\uFEFFworkflow: 订单\r\n${Array.from({ length: 9000 }, (_, line) => `# ${line ** 3}\r\n`).join("")}`,
    ],
    ["agents/a.yml", ""],
  ]);
  expect([...readBundle(writeBundle(bundle))]).toEqual([...bundle]);
  expect([isZip(writeBundle(bundle)), isZip(strToU8("PK: 1"))]).toEqual([true, false]);
});

test("folders, backslashes and a leading dot are read as other zip programs write them", () => {
  const zip = zipOf({ "flows/": "", "flows\\a.yaml": "a", "./agents/cafe\u0301.yaml": "b", "routes/r.yaml": "c" });
  expect([...readBundle(zip).keys()]).toEqual(["flows/a.yaml", "agents/café.yaml", "routes/r.yaml"]);
});

test.each([
  "agents/a.ts",
  "tools/a.yaml",
  ".env",
  "signalbox.yaml",
  "../flows/a.yaml",
  "/flows/a.yaml",
  "flows/../signalbox.yaml",
  "flows\\..\\signalbox.yaml",
  "flows/deep/a.yaml",
  "flows/.a.yaml",
  "flows/a.yaml\n.ts",
  "FLOWS/a.yaml",
])("a bundle that holds %j is refused", (path) => {
  expect(() => readBundle(zipOf({ "flows/good.yaml": "", [path]: "" }))).toThrow(`It holds ${JSON.stringify(path)}.`);
});

test("a bundle that is too large, damaged or ambiguous is refused with the cause", () => {
  const many = (count, content) =>
    Object.fromEntries(Array.from({ length: count }, (_, n) => [`flows/${n}.yaml`, content]));
  expect(() => readBundle(zipOf(many(501, "")))).toThrow("at most 500 files");
  expect(() => readBundle(zipOf(many(3, new Uint8Array(4 * 2 ** 20))))).toThrow("and 10 MB");
  expect(() => readBundle(zipOf(many(1, new Uint8Array(6 * 2 ** 20))))).toThrow("flows/0.yaml: The file is larger");
  expect(() => readBundle(zipOf(many(1, new Uint8Array([0xc4, 0xe3]))))).toThrow("flows/0.yaml: The file is not UTF-8");
  expect(() => readBundle(zipOf({ "flows/a.yaml": "", "flows/A.yaml": "" }))).toThrow("twice");
  expect(() => readBundle(zipOf(many(2, "text")).slice(0, 60))).toThrow("cannot be read as a zip");

  const lying = zipOf(many(1, new Uint8Array(2 ** 20)));
  const view = new DataView(lying.buffer);
  view.setUint32(view.getUint32(lying.length - 6, true) + 24, 10, true);
  expect(() => readBundle(lying)).toThrow("does not have the size that it claims");
});
