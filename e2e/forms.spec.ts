import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import type { Page } from "@playwright/test";
import { expect, test } from "./support/test.ts";

const offered = (page: Page) => page.getByRole("listbox", { name: "Suggestions" }).getByRole("option");

test("templates, conditions and scripts complete what is upstream, and preview with the last run", {
  tag: "@slow",
}, async ({ page, server, openFlow, designer }) => {
  server.write(".env", "SHOP_KEY=very-secret-value\n");
  await openFlow(
    "completing",
    `workflow: completing
input: { type: object, properties: { topic: { type: string, examples: [owls] } } }
steps:
  - { id: look, target: code, with: { source: "return { score: 0.4, zip: '0815', long: 'x'.repeat(20000) };" }, next: write }
  - { id: write, branch: [{ when: { field: payload, exists: true }, next: later }, { else: $end }] }
  - { id: later }
  - { id: call, target: http, with: { url: "http://127.0.0.1/" } }
layout: { look: [0, 0], write: [256, 0], later: [256, 160], call: [0, 160] }
`,
  );
  const preview = designer.inspector.locator("[data-preview]");
  await designer.step("write").click();
  await designer.type(designer.field("Payload"), "On {{top");
  await expect(offered(page)).toHaveText([/^input\.topic/]);
  await page.keyboard.press("Enter");
  await expect(designer.field("Payload")).toHaveValue("On {{ input.topic }}");
  await expect(preview).toHaveText("On owls");
  await designer.saved();
  await designer.runWithForm();
  await designer.runIs("succeeded");

  // The run is no longer shown, and its large payload is stored apart.
  await page.goto(`${server.origin}/flows/completing`);
  await designer.step("write").click();
  await designer.type(designer.field("Payload"), "{{ steps.");
  await expect(offered(page)).toHaveText([/^steps\.look /, /^steps\.look\.score 0\.4/, /zip "0815"/, /long "xxx/]);
  await page.keyboard.press("Escape");
  await expect(offered(page)).toHaveCount(0);
  await page.keyboard.press("Control+Space");
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  for (const _ of " }}") await page.keyboard.press("ArrowLeft");
  await page.keyboard.type(" | tim");
  await page.keyboard.press("Enter");
  await page.keyboard.type("10");
  await expect(preview).toHaveText("4");
  await designer.type(designer.field("Payload"), "{{ payload.scoer }}");
  await expect(preview).toHaveText("The last run had no payload.scoer.");
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");

  await designer.inspector.getByRole("radio", { name: "Fields" }).click();
  await designer.type(designer.field("New name"), "codes");
  await page.keyboard.press("Enter");
  await designer.field("Value of codes").hover();
  await designer.button("Insert a variable").click();
  await offered(page).filter({ hasText: "payload.zip" }).click();
  await designer.button("Change codes").click();
  await designer.choose("Make it a list");
  await designer.button("Add an item").click();
  await designer.type(designer.field("Value of item 2"), "7");
  await expect.poll(() => server.flow("completing").steps[1].payload).toEqual({ codes: ["{{ payload.zip }}", 7] });

  await designer.inspector.getByRole("button", { name: /^later/ }).click();
  await designer.type(designer.field("Field"), "steps.look.z");
  await page.keyboard.press("Enter");
  await designer.field("Operator").selectOption("is");
  await designer.type(designer.field("Value"), "815");
  await expect(preview).toHaveText("False with the last run");
  await expect
    .poll(() => server.flow("completing").steps[1].branch[0].when)
    .toEqual({ field: "steps.look.zip", equal: "815" });
  await designer.type(designer.field("Value"), "0815");
  await expect(preview).toHaveText("True with the last run");

  await designer.step("call").click();
  await designer.type(designer.field("URL"), "http://127.0.0.1/{{ sec");
  await expect(offered(page)).toHaveText([/^secrets\.SHOP_KEY/]);
  await page.keyboard.press("Enter");
  await expect(preview).toHaveText("http://127.0.0.1/SECRET");
  await designer.type(designer.field("Payload"), "{{ sec");
  await expect(offered(page)).toHaveCount(0);

  await designer.step("look").click();
  await designer.button("Open a larger editor").click();
  await designer.type(page.getByRole("dialog").getByLabel("Source"), "return input.to");
  await page.getByRole("option", { name: /^topic/ }).click();
  await designer.button("Done").click();
  await expect.poll(() => server.flow("completing").steps[0].with.source).toBe("return input.topic");
});

const RENAMED = `workflow: renamed
input:
  type: object
  required: [topic]
  properties:
    topic: { type: string } # what about
output: "{{ steps.draft }} {{ steps.draft2 }} {{ steps.ask.fine }}"
agents:
  asker: { kind: human, with: { form: { properties: { fine: { type: boolean } } } } }
steps:
  - id: draft
    target: wait
    with: &short { for: 1ms }
    next: draft2
  - id: draft2
    target: wait
    with: *short
    condition: { field: steps.draft.topic, exists: true }
    next: script
  - id: script
    target: code
    with: { source: "return [steps.draft, input.topic];" }
    next: ask
  - id: ask
    target: asker
    with:
      prompt: "{{ steps.draft }} {{ input.topic }} {% for input in payload %}{{ input.topic }}{% endfor %}"
layout: { draft: [0, 0], draft2: [256, 0], script: [0, 160], ask: [256, 160] }
`;

test("a rename changes only its references in one undo step, and a step becomes a project agent", {
  tag: "@slow",
}, async ({ page, server, openFlow, designer }) => {
  server.write("agents/taken.yaml", "kind: fail\n");
  await openFlow("renamed", RENAMED);
  const fileIs = (text: string) => expect.poll(() => server.flowText("renamed")).toBe(text);

  await designer.type(designer.field("Name").first(), "subject");
  await page.keyboard.press("Enter");
  await fileIs(
    RENAMED.replace("[topic]", "[subject]")
      .replace("topic: {", "subject: {")
      .replace("draft.topic", "draft.subject")
      .replace("input.topic }} {%", "input.subject }} {%"),
  );
  await expect(page.getByRole("alert")).toContainText('The script in "script" still mentions "topic"');
  await page.keyboard.press("ControlOrMeta+z");
  await fileIs(RENAMED);

  await designer.type(designer.field("Name", "Agent asker").last(), "agreed");
  await page.keyboard.press("Enter");
  await designer.type(designer.field("Name", "Agent asker").first(), "boss");
  await page.keyboard.press("Enter");
  await fileIs(RENAMED.replaceAll("fine", "agreed").replaceAll("asker", "boss"));
  await designer.button("Move the agent boss to the project").click();
  await designer.button("Save").click();
  await expect.poll(() => server.flow("renamed").agents).toBeUndefined();
  expect(readFileSync(join(server.folder, "agents/boss.yaml"), "utf8")).toContain("agreed:");
  for (let edit = 0; edit < 3; edit++) await designer.button("Undo").click();
  await fileIs(RENAMED);

  await designer.step("draft").click();
  await designer.type(designer.field("Id"), "first");
  await page.keyboard.press("Enter");
  await fileIs(RENAMED.replace(/draft(?![2,])/g, "first"));
  await designer.step("script").click();
  await expect(designer.inspector).toContainText("This script reads steps.draft, which the flow does not have.");
  await designer.button("Undo").click();
  await fileIs(RENAMED);

  await designer.step("draft2").click();
  await designer.type(designer.field("For"), "2ms");
  await expect
    .poll(() => server.flow("renamed").steps.map((step) => step.with.for))
    .toEqual(["1ms", "2ms", undefined, undefined]);

  await designer.button("Save as an agent").click();
  const dialog = page.getByRole("dialog");
  await designer.type(dialog.getByLabel("Name"), "taken");
  await page.keyboard.press("Enter");
  await expect(dialog).toContainText("already has agents/taken.yaml");
  await designer.type(dialog.getByLabel("Name"), "pause");
  await designer.type(dialog.getByLabel("Description"), "Waits a moment");
  await page.keyboard.press("Enter");
  await expect.poll(() => server.flow("renamed").steps[1].target).toBe("pause");
  expect(server.flow("renamed").steps[1].with).toBeUndefined();
  expect(readFileSync(join(server.folder, "agents/pause.yaml"), "utf8")).toBe(
    "kind: wait\nwith:\n  for: 2ms\ndescription: Waits a moment\n",
  );
  await expect(designer.field("For")).toHaveAttribute("placeholder", "2ms");

  await designer.step("draft").click();
  await designer.button("Delete the step").click();
  await designer.button("Run").click();
  await expect(page.getByRole("alert")).toContainText("cannot run");
  await designer.saved();
  const line =
    server
      .flowText("renamed")
      .split("\n")
      .findIndex((text) => text.includes("prompt:")) + 1;
  const problem = page
    .getByRole("list", { name: "Problems" })
    .getByRole("listitem")
    .filter({ hasText: "with.prompt reads steps.draft" });
  await expect(problem).toContainText("ask");
  await expect(problem).toContainText(new RegExp(`line ${line}(?!\\d)`, "i"));
});

/** A model server on which `big` is down, and any other model answers with the request's messages. */
async function modelServer() {
  const server = createServer(async (request, response) => {
    const { model, messages } = (await json(request)) as { model: string; messages: unknown[] };
    if (model === "big") return response.writeHead(500).end("{}");
    const content = JSON.stringify({ mood: "glad", quotes: [{ text: JSON.stringify(messages.at(-1)) }] });
    const chunk = { choices: [{ index: 0, delta: { role: "assistant", content }, finish_reason: "stop" }] };
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`data: ${JSON.stringify(chunk)}\n\ndata: [DONE]\n\n`);
  })
    .listen(0, "127.0.0.1")
    .unref();
  await once(server, "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1` };
}

const EVERYTHING = createRequire(new URL("../server/", import.meta.url)).resolve(
  "@modelcontextprotocol/server-everything/dist/index.js",
);

const LOOKUP = `export default {
  description: "Finds an order.",
  tags: ["shop"],
  parameters: {
    type: "object",
    required: ["order"],
    properties: {
      order: { type: "string", description: "Its number." },
      depth: { type: "integer", default: 1 },
      style: { enum: ["short", "long"] },
      paid: { type: "boolean" },
    },
  },
  run: (args) => args,
};`;

test("a tool, a model with tools, messages, a schema, a fallback and a budget are set with forms, and run", {
  tag: "@slow",
}, async ({ page, server, openFlow, designer }) => {
  const models = await modelServer();
  server.write("tools/lookup.ts", LOOKUP);
  server.write("flows/refund.yaml", "workflow: refund\nsteps: [{ id: pay }]\n");
  await openFlow(
    "team",
    `workflow: team
steps:
  - { id: find, target: tool, next: answer }
  - { id: answer, target: llm, with: { prompt: Hello } }
layout: { find: [0, 0], answer: [256, 0] }
`,
  );
  await designer.type(designer.field("Tokens"), "100000");
  await designer.step("answer").click();
  await expect(designer.inspector.getByRole("link", { name: "Add a model" })).toHaveAttribute("href", "/settings");
  server.write(
    "signalbox.yaml",
    JSON.stringify({
      models: Object.fromEntries(["big", "small"].map((model) => [model, { base_url: models.url, model }])),
      mcp_servers: { all: { command: process.execPath, args: [EVERYTHING] } },
    }),
  );
  await designer.field("Model").selectOption("big");

  await designer.step("find").click();
  await designer.field("Tool").click();
  await expect(page.getByRole("option", { name: /^all\.echo/ })).toBeVisible();
  await page.keyboard.type("look");
  await page.keyboard.press("Enter");
  await designer.type(designer.field("depth"), "3");
  await expect(designer.inspector).toContainText("This needs a value.");
  await designer.type(designer.field("order"), "007");
  await designer.field("style").selectOption("long");
  await designer.field("paid").selectOption("From a template…");
  await designer.type(designer.field("Template"), "{{ pass == 1 }}");
  await designer.button("Add a cache").click();
  await designer.type(designer.field("Then stand in for"), "1d");

  await designer.step("answer").click();
  await designer.button("Add a fallback").click();
  await expect(designer.field("Model", "Fallback")).toHaveValue("small");
  await designer.button("Use messages").click();
  await designer.button("Add a message").click();
  await designer.type(designer.field("Message 2"), "Hi");
  await designer.button("Add a message").click();
  await designer.type(designer.field("Message 3"), "{{ payload }}");
  await designer.button("Add tools").click();
  for (const name of [/^tag:shop/, /^all\.echo/, /^flow:refund/]) await page.getByRole("option", { name }).click();
  await page.keyboard.press("Escape");
  await designer.button("Remove all.echo").click();

  async function add(owner: string, name: string, type: string) {
    await designer.type(designer.field(`New property of ${owner}`), name);
    await page.keyboard.press("Enter");
    const property = designer.inspector.getByRole("group", { name, exact: true });
    await property.getByLabel("Type", { exact: true }).selectOption(type);
    return property;
  }
  await (await add("Output schema", "mood", "Choice")).getByLabel("Required").check();
  await designer.type(designer.field("New choice of mood"), "glad, sad");
  await page.keyboard.press("Enter");
  await designer.button("More about mood").click();
  await designer.field("Default").selectOption("sad");
  await add("Output schema", "quotes", "List");
  await designer.field("Type of the items of quotes").selectOption("Object");
  await add("quotes", "text", "Text");
  await add("quotes", "scan", "File");
  await expect
    .poll(() => server.flow("team").steps[1].with.schema?.properties.quotes?.items.properties?.scan)
    .toEqual({ format: "file" });
  await designer.button("Remove scan").click();
  await designer.field("Remember the conversation").check();

  await designer.button("Run").click();
  await designer.runIs("succeeded");
  const request = {
    messages: [
      { role: "user", content: "Hello" },
      { role: "assistant", content: "Hi" },
      { role: "user", content: "{{ payload }}" },
    ],
    tools: ["tag:shop", "flow:refund"],
    schema: {
      type: "object",
      required: ["mood"],
      properties: {
        mood: { type: "string", enum: ["glad", "sad"], default: "sad" },
        quotes: { type: "array", items: { type: "object", properties: { text: { type: "string" } } } },
      },
    },
    memory: { key: "{{ input.conversation | default: 'main' }}" },
  };
  const { limits, steps } = server.flow("team");
  expect(limits).toEqual({ budget: { tokens: 100_000 } });
  expect(steps[0].cache).toEqual({ for: "1h", stale: "1d" });
  expect(steps[1].with).toEqual({ model: "big", ...request });
  expect(steps[1].fallback).toEqual({ target: "llm", with: { model: "small", ...request } });
  const asked = JSON.parse((await designer.output()).quotes[0].text);
  expect(JSON.parse(asked.content)).toEqual({ order: "007", depth: 3, style: "long", paid: true });
});

test("every kind of field takes composed text whole, and the input method's keys do nothing else", {
  tag: "@slow",
}, async ({ page, server, openFlow, designer }) => {
  await openFlow(
    "composed",
    `workflow: composed
input: { type: object, properties: { mood: { type: string, enum: [] } } }
steps:
  - { id: script, target: code, with: { source: x }, payload: {}, condition: { field: payload, equal: x }, next: ask }
  - { id: ask, target: llm }
layout: { script: [0, 0], ask: [256, 0] }
`,
  );
  const browser = await page.context().newCDPSession(page);
  const propose = (text: string) =>
    browser.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  const press = (key: string) =>
    browser.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, windowsVirtualKeyCode: 229 });

  async function compose(field: ReturnType<typeof designer.field>, text: string, typedFirst = "") {
    await field.click();
    await page.keyboard.press("ControlOrMeta+a");
    await page.keyboard.press("Backspace");
    await page.keyboard.type(typedFirst);
    await propose("nihaoo");
    await press("Backspace");
    await propose("nihao");
    for (const key of ["ArrowDown", "Escape", "Enter"]) await press(key);
    await expect(field).toBeFocused();
    await browser.send("Input.insertText", { text });
  }
  async function name(field: ReturnType<typeof designer.field>, text: string) {
    await compose(field, text);
    await expect(field).toHaveValue(text);
    await page.keyboard.press("Enter");
  }

  await compose(designer.field("Description"), "你好");
  await name(designer.field("Name"), "心情");
  await name(designer.field("New choice of 心情"), "高兴，难过");
  await name(designer.field("New input property"), "한글");
  await compose(designer.field("Example").last(), "한글");
  await designer.field("How to edit Output").getByRole("radio", { name: "YAML" }).click();
  await compose(designer.field("Output"), "你好", "said: ");

  await designer.step("script").click();
  await compose(designer.field("Label"), "脚本");
  await compose(designer.field("Source"), "你好", "// ");
  await name(designer.field("New name"), "键");
  await compose(designer.field("Value of 键"), "한글");
  await compose(designer.field("Field"), "心情", "payload.");
  await compose(designer.field("Value", "Only if"), "高兴");
  await designer.button("Save as an agent").click();
  await compose(page.getByRole("dialog").getByLabel("Name"), "助手");
  await expect(page.getByRole("dialog").getByLabel("Name")).toHaveValue("助手");
  await designer.button("Cancel").click();

  await designer.step("ask").click();
  await compose(designer.field("Prompt"), "心", "{{ input.");
  await expect(offered(page)).toHaveText([/^input\.心情/]);
  await page.keyboard.press("Enter");
  await designer.button("Add tools").click();
  await compose(page.getByRole("combobox", { name: "Search tools" }), "搜索");
  await page.getByRole("option", { name: /^搜索/ }).click();

  await expect.poll(() => server.flow("composed").steps[1].with?.tools).toEqual(["搜索"]);
  const { layout: _, ...flow } = server.flow("composed");
  expect(flow).toEqual({
    workflow: "composed",
    description: "你好",
    input: {
      type: "object",
      properties: { 心情: { type: "string", enum: ["高兴", "难过"] }, 한글: { type: "string", examples: ["한글"] } },
    },
    output: { said: "你好" },
    steps: [
      {
        id: "script",
        name: "脚本",
        target: "code",
        with: { source: "// 你好" },
        payload: { 键: "한글" },
        condition: { field: "payload.心情", equal: "高兴" },
        next: "ask",
      },
      { id: "ask", target: "llm", with: { prompt: "{{ input.心情 }}", tools: ["搜索"] } },
    ],
  });
});
