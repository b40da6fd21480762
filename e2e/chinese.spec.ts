import { readdirSync, readFileSync } from "node:fs";
import { fill } from "../shared/src/language/words.ts";
import { expect, test } from "./support/test.ts";
import { TOURS } from "./support/tour.ts";

const folder = new URL("../web/src/locales/zh/", import.meta.url);
const catalogue = Object.assign(
  {},
  ...readdirSync(folder)
    .filter((name) => name.endsWith(".json"))
    .map((name) => JSON.parse(readFileSync(new URL(name, folder), "utf8"))),
);

test.use({ locale: "zh-CN", viewport: { width: 1280, height: 720 } });

/** What is shown or spoken, but for code, keys and a library's credit. */
function wordsOnPage() {
  return [
    ...document.body.querySelectorAll(
      ":not(.cm-content *, .react-flow__attribution *, code, kbd, pre, style, textarea)",
    ),
  ].flatMap((element) => [
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data.trim() : "")),
    ...["aria-label", "title", "placeholder"].map((name) => element.getAttribute(name) ?? ""),
  ]);
}

const isEnglish = (text: string) =>
  /\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b/i.test(text) || (/^[A-Z]/.test(text) && (catalogue[text] ?? text) !== text);

for (const [place, tour] of Object.entries(TOURS))
  test(`a Chinese browser is shown no English in ${place}`, { tag: "@slow" }, async ({ page, server, open }) => {
    const english = new Set();
    async function look(stop: string) {
      for (const text of await page.evaluate(wordsOnPage)) if (isEnglish(text)) english.add(`${stop}: ${text}`);
    }
    await tour({ page, server, open, say: (text, ...values) => fill(catalogue[text], values), look });
    expect([...english]).toEqual([]);
  });

test("the server's refusals are in Chinese, and the switch overrides the browser", async ({
  page,
  server,
  open,
  designer,
}) => {
  server.write("flows/订单.yaml", "workflow: 订单\nsteps:\n  - { id: 开始, next: 结果 }\n");
  await open("/");
  await expect(page.locator("html")).toHaveAttribute("lang", "zh-CN");
  await expect(page.getByText("第 3 行：没有步骤“结果”。请添加它，或移除此引用。")).toBeVisible();
  await designer.button("新建流程").click();
  await designer.type(page.getByRole("dialog").getByRole("textbox"), "订单");
  await designer.button("创建").click();
  await expect(page.getByRole("dialog")).toContainText("项目中已有流程“订单”。请换一个名称。");
  await page.keyboard.press("Escape");

  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await designer.button("语言").click();
  await page.getByRole("menuitem", { name: "English" }).click();
  await expect(page.getByText('Line 3: There is no step "结果".')).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
  expect(fetched.join()).not.toContain("catalogue");

  await designer.button("Language").click();
  await page.getByRole("menuitem", { name: "As the browser" }).click();
  await expect(designer.button("新建流程")).toBeVisible();
  expect(fetched.join()).toContain("catalogue");
});
