import { appendFileSync } from "node:fs";
import { LLMock } from "@copilotkit/aimock";
import { expect, test } from "./support/test.ts";

const ANSWER = "Lamps have a warranty of two years [1]. Desks have one of ten years [1]. Bulbs are covered too [9].";

function replyTo({ messages }) {
  const [system, prompt] = [messages[0].content, messages.at(-1).content];
  if (system.startsWith("Turn"))
    return JSON.stringify({ english: "lamp warranty, days for a return", chinese: "灯具 保修" });
  if (system.startsWith("Answer")) return ANSWER;
  if (system.startsWith("Say")) return JSON.stringify({ reason: "The passage says so.", verdict: "supported" });
  const passages = Object.entries<string>(JSON.parse(prompt).passages);
  return JSON.stringify(Object.fromEntries(passages.map(([at, text]) => [at, text.includes("保修两年") ? 9 : 2])));
}

test("each stage of an answer can be read, and a citation opens its passage as it was retrieved", {
  tag: "@slow",
}, async ({ page, server, open, designer }) => {
  const model = new LLMock({ port: 0 });
  model.addFixture({ match: { predicate: () => true }, response: (request) => ({ content: replyTo(request) }) });
  await model.start();
  try {
    await server.command("init");
    await server.command("ingest", "handbook", "handbook");
    const models = { default: { base_url: `${model.url}/v1`, model: "mock" } };
    appendFileSync(`${server.folder}/signalbox.yaml`, `models: ${JSON.stringify(models)}\n`);
    // The flow's own tests cover its timeouts, which a busy machine could pass.
    server.write(
      "flows/answer_question.yaml",
      server.flowText("answer_question").replace(/timeout: \d+s/g, "timeout: 5m"),
    );
    await open("/flows/answer_question");
    await designer.runWithForm();
    await designer.stepsAre({ check: "succeeded", reply_with_doubt: "succeeded", reply: "skipped" });
  } finally {
    await model.stop();
  }
  server.write("handbook/shop.zh.md", "# 商店手册\n\n## 保修\n\n灯具保修九年。\n");
  await server.command("ingest", "handbook", "handbook");
  await page.reload();

  const output = designer.inspector.getByRole("region", { name: "Output", exact: true });
  await designer.step("retrieve").click();
  await expect(output.getByRole("article").filter({ hasText: "Lamps have a warranty" })).toContainText("shop.md");

  await designer.step("rerank").click();
  await expect(output.getByRole("article", { name: "Passage 1" })).toContainText(/shop\.zh\.md.*was \d.*0\.90.*保修/);
  await output.getByText(/Dropped by reranking/).click();
  await expect(output.getByRole("article", { name: "Passage 5" })).toContainText("0.20");

  await designer.step("generate").click();
  await output.getByRole("button", { name: "Open passage 1" }).first().click();
  await expect(output.getByRole("article")).toContainText("灯具保修两年");

  await designer.step("check").click();
  await expect(output.locator("[data-verdict]")).toHaveText([
    /Supported · The model says/,
    /Unsupported · The number ten is not in the cited text/,
    /Unsupported · There is no passage 9/,
  ]);
  await output.getByRole("button", { name: "Follow the message" }).click();
  await designer.message.getByRole("button", { name: "Open passage 1" }).first().press("Enter");
  await expect(designer.message.locator("[data-verdict]").getByRole("article")).toContainText("灯具保修两年");
  await designer.message.getByRole("radio", { name: "JSON" }).click();
  await expect(designer.message).toContainText("score: 0.333");
});
