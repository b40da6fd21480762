import { expect, test } from "vitest";
import { preferredLanguage } from "./language.ts";
import { learnSentences, retold } from "./retold.ts";
import { sentences } from "./zh/catalogue.ts";

learnSentences(sentences);

test.each([
  ['There is no step "drat". Did you mean "draft"?', "没有步骤“drat”。是否想写“draft”？"],
  ["steps must be a list; it is 3.", "steps 必须是列表；当前为 3。"],
  ["text is required. Add it.", "缺少必填项 text。请添加。"],
  ['There is no step "a list".', "没有步骤“a list”。"],
  ['"slow" did not answer within 1.5s.', "“slow”未在 1.5s 内响应。"],
  ["The sandbox stopped: out of luck", "沙箱已停止：out of luck"],
  ["The step failed. Nobody knows why.", "步骤失败。Nobody knows why."],
  ["The call to a.example failed: it hung up (ECONNRESET).", "调用 a.example 失败：it hung up (ECONNRESET)。"],
  [
    "flows/a.yaml, line 2, column 1: A tab is used as indentation. Indent with spaces.",
    "flows/a.yaml 第 2 行第 1 列：使用了制表符缩进。请改用空格。",
  ],
])("the server's %s is retold", (english, chinese) => expect(retold(english)).toBe(chinese));

test.each(["", "empty", "Ada reads books.", "name is missing", "Salt and pepper", "库存不足 {0}", "a list of woes"])(
  "somebody else's %j stays as it is",
  (text) => expect(retold(text)).toBe(text),
);

test.each([
  [["zh-CN", "en"], "zh-CN"],
  [["zh-Hant-TW"], "zh-CN"],
  [["en-GB", "zh-CN"], "en"],
  [["ja", "zh", "en"], "zh-CN"],
  [["de"], "en"],
  [[], "en"],
])("a browser that asks for %j gets %s", (tags, language) => expect(preferredLanguage(tags)).toBe(language));
