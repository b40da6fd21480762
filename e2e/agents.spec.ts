import { readFileSync } from "node:fs";
import { gatedModel } from "./support/gated-model.ts";
import { expect, test } from "./support/test.ts";

const REVIEWED = `workflow: reviewed
steps:
  - { id: draft, target: llm, with: { prompt: Write a greeting, tools: [refund] }, next: review }
  - { id: review, target: human, with: { prompt: May this be sent? }, next: rate }
  - id: rate
    target: human
    with: { prompt: How was it?, form: { required: [stars], properties: { stars: { type: integer, maximum: 5 } } } }
    next: last
  - { id: last, target: human, on_error: done }
  - { id: done, payload: { sent: "{{ steps.review.text }}", stars: "{{ steps.rate.stars }}", why: "{{ payload.error.message | default: '' }}" } }
`;

const REFUND = `export default {
  description: "Pays money back.",
  approval: true,
  parameters: { type: "object", properties: { amount: { type: "number" } } },
  run: ({ amount }) => ({ paid: amount }),
};`;

test("tokens stream onto a step, and people answer in the run and, after a restart, in the inbox", async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  using model = await gatedModel(server, { input: 10, output: 50 });
  server.write("tools/refund.ts", REFUND);
  await openFlow("reviewed", REVIEWED);
  await designer.button("Run").click();

  const first = await model.call(1);
  first.send({ tool_calls: [{ index: 0, id: "c", function: { name: "refund", arguments: '{"amount":900}' } }] });
  first.end("tool_calls");
  await designer.stepsAre({ draft: "waiting" });
  await designer.step("draft").click();
  await designer.button("Edit").click();
  await designer.type(designer.field("amount"), "9");
  await designer.button("Approve as edited").click();

  const second = await model.call(2);
  expect(second.body.messages.at(-1).content).toContain('"paid":9}');
  const size = await designer.step("draft").boundingBox();
  second.send({ reasoning_content: "Keep it short." });
  second.send({ content: "你好" });
  await expect(designer.step("draft").locator("[data-streaming]")).toHaveText("你好");
  second.send({ content: " <b>world</b>" });
  await expect(designer.step("draft").locator("[data-streaming]")).toHaveText("你好 <b>world</b>");
  expect(await designer.step("draft").boundingBox()).toMatchObject({ width: size.width, height: size.height });
  second.end();
  await designer.runIs("waiting");
  await expect(designer.step("draft")).toContainText(/240 tokens\s*\$0\.004/);
  await expect(designer.inspector).toContainText(/Keep it short.*First token after.*Write a greeting/);
  await page.locator("[data-span]", { hasText: "refund" }).click();
  await expect(designer.inspector.getByRole("region", { name: "Result" })).toContainText("paid: 9");

  await server.restart();
  await page.getByRole("link", { name: "Inbox, 1 waiting" }).click();
  const question = page.getByRole("region", { name: "Question", exact: true });
  await expect(question).toContainText("May this be sent?");
  await designer.button("Edit").click();
  await designer.type(question.getByLabel("text", { exact: true }), "Hello");
  await designer.button("Approve as edited").click();

  await designer.type(question.getByLabel("stars"), "6");
  await designer.button("Submit").click();
  await expect(question.getByRole("alert")).toContainText("stars");
  await designer.type(question.getByLabel("stars"), "4");
  await designer.button("Submit").click();

  await expect(question).toContainText("reviewed › last");
  await designer.type(question.getByLabel("Comment"), "Not today");
  await designer.button("Refuse").click();
  await expect(page.getByText("Nothing waits for you")).toBeVisible();
  await page.getByRole("link", { name: "Runs", exact: true }).click();
  await expect(page.getByRole("row", { name: /reviewed/ })).toContainText("$0.004");
  await page.getByRole("link", { name: "reviewed" }).click();
  await designer.runIs("succeeded");
  expect(await designer.output()).toEqual({ sent: "Hello", stars: 4, why: "Not today" });
  expect(model.calls).toHaveLength(2);
});

test("a chat streams its replies, remembers over a reload, and begins anew", { tag: "@slow" }, async ({
  page,
  server,
  openFlow,
  designer,
}) => {
  using model = await gatedModel(server);
  await openFlow("chat", readFileSync(new URL("../examples/flows/chat.yaml", import.meta.url), "utf8"));
  await page.getByRole("tab", { name: "Chat" }).click();
  const chat = page.locator('[data-panel="chat"]');
  async function say(text: string, number: number) {
    await chat.getByLabel("Chat message").fill(text);
    await expect(designer.button("Send")).toBeEnabled();
    await chat.getByLabel("Chat message").press("Enter");
    return model.call(number);
  }

  // The Enter that confirms a composition sends nothing.
  const browser = await page.context().newCDPSession(page);
  await chat.getByLabel("Chat message").click();
  await browser.send("Input.imeSetComposition", { text: "nihao", selectionStart: 5, selectionEnd: 5 });
  await browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await browser.send("Input.insertText", { text: "你好" });
  await expect(chat.getByLabel("Chat message")).toHaveValue("你好");

  const first = await say("I am Ada", 1);
  expect(first.body.messages.at(-1).content).toBe("I am Ada");
  first.send({ content: "Hello," });
  await expect(chat).toContainText("Hello,");
  await designer.stepsAre({ reply: "running" });
  first.send({ content: " Ada" });
  first.end();
  await expect(chat).toContainText(/Hello, Ada.*120 tokens · cost unknown/);

  await page.reload();
  await expect(chat).toContainText(/I am Ada.*Hello, Ada/);
  const second = await say("Who am I?", 2);
  expect(JSON.stringify(second.body.messages)).toContain("I am Ada");
  second.send({ content: "Ada" });
  second.end();
  await expect(chat.getByText("Succeeded").filter({ visible: true })).toHaveCount(2);

  await designer.button("New conversation").click();
  await expect(chat).not.toContainText("Ada");
  expect(JSON.stringify((await say("And now?", 3)).body.messages)).not.toContain("Ada");
});

const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==";
const SILENCE = "UklGRigAAABXQVZFZm10IBAAAAABAAEAQB8AAEAfAAABAAgAZGF0YQQAAACAgICA";

test("files are uploaded as input and previewed, and a drawing with a script is only ever text", async ({
  page,
  openFlow,
  designer,
}) => {
  await openFlow(
    "files",
    `workflow: files
input: { properties: { photo: { format: file }, more: { type: array, items: { format: file } } } }
steps: [{ id: keep }]
`,
  );
  const file = (name, mimeType, buffer) => ({ name, mimeType, buffer });
  const drawing = '<svg xmlns="http://www.w3.org/2000/svg"><script>alert(1)</script></svg>';
  await designer.button("Run").click();
  await page
    .getByRole("dialog")
    .getByLabel("photo", { exact: true })
    .setInputFiles(file("点 & dot.png", "image/png", Buffer.from(PIXEL, "base64")));
  await page
    .getByRole("dialog")
    .getByLabel("more", { exact: true })
    .setInputFiles([
      file("drawing.svg", "image/svg+xml", Buffer.from(drawing)),
      file("quiet.wav", "audio/wav", Buffer.from(SILENCE, "base64")),
      file("data.bin", "application/octet-stream", Buffer.from("bytes")),
    ]);
  await expect(page.getByRole("button", { name: /^Remove / })).toHaveCount(4);
  await designer.button("Start").click();
  await designer.runIs("succeeded");

  const output = designer.inspector.getByRole("region", { name: "Output" });
  await expect(output.getByRole("img", { name: "点 & dot.png" })).toHaveJSProperty("naturalWidth", 1);
  await expect.poll(() => output.locator("audio").evaluate((audio) => audio.readyState)).toBeGreaterThan(0);
  await expect(output.locator("pre")).toHaveText(drawing);
  await expect(output.locator("img")).toHaveCount(1);
  const saved = await designer.download(() => output.getByRole("button", { name: "Download data.bin" }).click());
  expect(saved).toEqual({ name: "data.bin", text: "bytes" });
});
