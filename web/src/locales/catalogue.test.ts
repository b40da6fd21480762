import { readdirSync, readFileSync } from "node:fs";
import { KINDS } from "@signalbox/shared/kinds/registry";
import { expect, test } from "vitest";
import { interfaceTexts, serverTexts } from "./testing/english.ts";
import { labels, sentences } from "./zh/catalogue.ts";
import { kindLabels } from "./zh/kinds.ts";
import server from "./zh/server.json";

const chinese = { ...sentences, ...kindLabels, ...labels };
const english = interfaceTexts();
const placeholders = (text) => [...new Set(text.match(/\{\d+\}/g))].sort().join();

test("every text of the interface has its Chinese", () => {
  const missing = [...english]
    .filter(([text]) => !Object.hasOwn(chinese, text) || !chinese[text])
    .map(([text, file]) => `${JSON.stringify(text)}: "…" (${file})`);
  expect(missing, "Add these to the file of their area in web/src/locales/zh, or to their kind's zh").toEqual([]);
});

test("every translation has its English", () => {
  const sent = serverTexts();
  const unused = Object.keys(chinese).filter((text) => !(Object.hasOwn(server, text) ? sent : english).has(text));
  expect(unused, "Reword these keys in web/src/locales/zh as the source now has them, or remove them").toEqual([]);
});

test("a translation has the placeholders of its English", () => {
  const differing = Object.entries(chinese).filter(([text, said]) => placeholders(text) !== placeholders(said));
  expect(differing, "Give each translation the same {0}, {1}… as its key").toEqual([]);
});

test("the catalogue has the keys of every file and kind, each once", () => {
  const folder = new URL("zh/", import.meta.url);
  const keys = readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .flatMap((name) => Object.keys(JSON.parse(readFileSync(new URL(name, folder), "utf8"))));
  keys.push(...Object.values(KINDS).flatMap(({ zh = {} }) => Object.keys(zh)));
  expect(keys.sort()).toEqual(Object.keys(chinese).sort());
});
