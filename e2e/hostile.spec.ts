import { readFileSync } from "node:fs";
import { stringify } from "yaml";
import { gatedModel } from "./support/gated-model.ts";
import { hostile, longName, watch } from "./support/hostile.ts";
import { expect, test } from "./support/test.ts";

const [FLOW, STEP, AGENT, KEY, COLLECTION] = ["flow", "step", "agent", "key", "collection"].map(longName);
/** A topic's words take anything but spaces, dots, wildcards and control characters. */
const topic = (place: string) => `${place}<img/data-injected/src=/leak/onerror=ran()>.${longName("topic")}`;
const data = (place: string) => ({ [hostile("key")]: hostile(place), url: "javascript:ran()" });

const flow = (description: string) => ({
  workflow: FLOW,
  description: hostile(description),
  input: { properties: { text: { type: "string", title: hostile("title"), description: hostile("help") } } },
  triggers: [{ webhook: { secret: "{{ secrets.HOOK }}" } }],
  steps: [
    { id: "find", target: "retrieve", with: { collections: COLLECTION, query: "leave" }, next: "write" },
    { id: "write", name: hostile("name"), target: "llm", with: { prompt: hostile("prompt") }, next: STEP },
    {
      id: STEP,
      target: AGENT,
      payload: { ...data("payload"), page: "{{ input.page }}" },
      branch: [{ when: { field: "payload.url", not_equal: hostile("condition") }, next: "ask" }, { else: "stop" }],
    },
    { id: "ask", target: "human", with: { prompt: hostile("question") }, on_error: "stop" },
    { id: "stop", target: "fail", with: { message: hostile("error") } },
  ],
  layout: { $notes: [{ text: hostile("note"), at: [0, -420] }] },
});

const chat = {
  workflow: "chat",
  input: { properties: { message: { type: "string" } } },
  steps: [
    {
      id: "reply",
      target: "llm",
      with: { prompt: "{{ input.message }}" },
      branch: [
        { when: { field: "payload.text", equal: "data" }, next: "show" },
        { when: { field: "payload.text", equal: "fail" }, next: "stop" },
        { else: "say" },
      ],
    },
    { id: "say" },
    { id: "show", payload: data("output") },
    { id: "stop", target: "fail", with: { message: hostile("failure") } },
  ],
};

const agent = {
  kind: "code",
  description: hostile("agent"),
  consumes: [topic("routed")],
  with: { source: `console.log(${JSON.stringify(hostile("log"))}); return payload;` },
};

const routes = {
  topics: { [topic("routed")]: { description: hostile("topic") } },
  routes: [{ id: longName("route"), description: hostile("route"), topic: topic("routed"), to: AGENT }],
};

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

test("hostile text stays text wherever it shows, and the policy stops what is put in by force", async ({
  page,
  server,
  open,
  designer,
}) => {
  test.slow();
  const { faults, look } = await watch(page);
  using model = await gatedModel(server);
  const settings = JSON.parse(readFileSync(`${server.folder}/signalbox.yaml`, "utf8"));
  server.write("signalbox.yaml", stringify({ ...settings, vars: { [longName("var")]: hostile("var") } }));
  server.write("tools/look.ts", `export default { description: ${JSON.stringify(hostile("tool"))}, run() {} };`);
  server.write(".env", "HOOK=a-secret-of-some-length");
  server.write(`flows/${FLOW}.yaml`, stringify(flow("description")));
  server.write(
    "flows/flawed.yaml",
    stringify({ workflow: "flawed", steps: [{ id: hostile("id"), [hostile("typo")]: 1 }] }),
  );
  server.write("flows/chat.yaml", stringify(chat));
  server.write(`agents/${AGENT}.yaml`, stringify(agent));
  server.write("routes/main.yaml", stringify(routes));
  await open("/");
  const go = (path: string) =>
    page.evaluate((to) => {
      history.pushState(null, "", to);
      return new Promise(requestAnimationFrame);
    }, path);
  const tab = (name: string) => page.getByRole("tab", { name }).click();
  async function post(path: string, body: object, headers = {}) {
    const answer = await page.request.post(`${server.origin}/api/v1/${path}`, { data: body, headers });
    expect(answer.ok(), await answer.text()).toBe(true);
    return answer.json();
  }
  const named = (place: string, ending: string) =>
    `name=${encodeURIComponent(hostile(place).replace(/W{120}|\//g, "") + ending)}`;
  await look("flows", "@description");

  await post(
    `collections/${COLLECTION}/files?${named("document", ".txt")}`,
    Buffer.from(`${hostile("passage")} leave`),
  );
  await post(
    `collections/${COLLECTION}/files?name=b.md`,
    Buffer.from(`# @heading \\<b data-injected> ${longName("h")}\n\nleave`),
  );
  const svg = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" onload="ran()">${hostile("drawing")}</svg>`);
  const file = await post(`files?${named("file", ".svg")}`, svg, { "content-type": "image/svg+xml" });
  const { key } = await post("keys", { name: KEY, flows: [FLOW], agents: [longName("remote")] });
  await post(`flows/${FLOW}/publish`, { note: hostile("revision") });
  server.write(`flows/${FLOW}.test.yaml`, stringify({ cases: [{ name: hostile("case"), input: {} }] }));
  const input = { text: hostile("input"), page: file };
  const { run_id } = await post(`flows/${FLOW}/runs`, { input }, { authorization: `Bearer ${key}` });
  await post("messages", { topic: topic("routed"), payload: data("message"), from: hostile("sender").slice(0, 100) });
  await post("messages", { topic: topic("lost"), payload: data("letter") });

  await go(`/runs/${run_id}`);
  await designer.step("write").click();
  const call = await model.call(1);
  call.send({ reasoning_content: hostile("reasoning") });
  call.send({ content: `${hostile("answer")} [1]` });
  await look("streaming", "@name", "@note", "@answer");
  call.end();
  await designer.runIs("waiting");
  await look("model", "@prompt", "@reasoning", "@answer");
  await designer.step("find").click();
  await look("retrieved", "@document", "@passage", "@heading");
  await designer.step(STEP).click();
  await look("span", "@log", "@key", "@payload", "@file", "@drawing");
  for (const name of ["Messages", "Sequence"]) {
    await tab(name);
    await look(name);
  }

  await go("/inbox");
  await look("inbox", "@question", "@payload");
  await expect(page.getByRole("main"), "What is approved cannot be turned round").toContainText("\\u202efdp.exe");
  const { items } = await (await page.request.get(`${server.origin}/api/v1/approvals`)).json();
  await post(`approvals/${items[0].id}`, { approve: false, comment: hostile("comment") });
  await go(`/runs/${run_id}`);
  await look("failed", "@error");
  await designer.step("ask").click();
  await look("refused", "@comment");

  server.write(`flows/${FLOW}.yaml`, stringify(flow("edited")));
  const pages = {
    "/runs": ["@error"],
    [`/compare?left=${run_id}&right=${run_id}`]: [STEP],
    [`/flows/${FLOW}/versions`]: ["@revision"],
    [`/flows/${FLOW}/history?at=v1`]: ["@revision"],
    [`/agents/${AGENT}`]: ["@agent"],
    "/agent-keys": [KEY],
    "/access": [KEY],
    "/access/log": [KEY],
    "/settings": ["@tool"],
    "/health": [AGENT],
    "/routes": ["routed<img"],
    [`/flows/${encodeURIComponent(hostile("address"))}`]: ["data-injected"],
  };
  for (const [path, places] of Object.entries(pages)) {
    await go(path);
    await look(
      path
        .replace(/_W+|[?%].*/g, "")
        .replaceAll("/", " ")
        .trim(),
      ...places,
    );
  }

  await go("/dead-letters");
  await page.locator("[data-letter]").getByRole("button", { name: "lost<img" }).click();
  await look("dead letter", "@letter");
  await go(`/knowledge/${COLLECTION}`);
  await look("documents", "@document");
  await page.getByRole("searchbox").first().fill("leave");
  await page.locator("[data-result]", { hasText: "@passage" }).getByRole("button").click();
  await page.locator("[data-passage]").waitFor();
  await look("passages", "@passage", "@heading");

  await go("/flows/chat");
  await tab("Chat");
  const turn = (number: number) => page.locator("[data-turn]").nth(number);
  for (const [number, [content, shown]] of [
    [hostile("reply"), "Succeeded"],
    ["data", "@output"],
    ["fail", "@failure"],
  ].entries()) {
    await page.getByLabel("Chat message").fill(hostile("said"));
    await designer.button("Send").click();
    const reply = await model.call(number + 2);
    reply.send({ content });
    await expect(turn(number)).toContainText(new RegExp(`@said.*${content.slice(0, 6)}`, "s"));
    await look("chat, streaming");
    reply.end();
    await expect(turn(number)).toContainText(shown);
    await look("chat", "@reply");
  }

  await go("/flows/flawed");
  await tab("Problems");
  await look("problems", "@id", "@typo");
  await go(`/flows/${FLOW}`);
  await tab("Tests");
  await designer.button("Catch a sample request").click();
  await designer.button("Stop waiting").waitFor();
  await page.request.post(`${server.origin}/webhooks/${FLOW}?q=${encodeURIComponent(hostile("query"))}`, {
    data: data("sample"),
    headers: { "x-webhook-secret": "a-secret-of-some-length" },
  });
  await look("editor", "@case", "@sample", "@query");
  await page.getByText("Split", { exact: true }).click();
  await designer.step(STEP).click();
  await page.locator(".cm-content").first().waitFor();
  await look("step");
  await designer.button("Run").click();
  await look("run form", "@title", "@help");
  expect(faults).toEqual([]);

  // Should some text ever become markup, the policy is what is left. The page's own watch would count these.
  const bare = await page.context().newPage();
  await bare.goto(`${server.origin}/nowhere`);
  const stopped = await bare.evaluate(async () => {
    const seen = new Set();
    addEventListener("securitypolicyviolation", (event) => seen.add(event.effectiveDirective));
    const add = (tag, keys) => document.body.appendChild(Object.assign(document.createElement(tag), keys));
    const elsewhere = `http://localhost:${location.port}/healthz`;
    await Promise.allSettled(
      [
        () => add("div", { innerHTML: "<b></b>" }),
        () => add("img", { src: elsewhere }),
        () => add("iframe", { src: "/" }),
        () => add("form", { action: "/" }).submit(),
        () => add("base", { href: "/" }),
        () => fetch(elsewhere),
      ].map(async (attempt) => attempt()),
    );
    for (let frames = 0; seen.size < 6 && frames < 600; frames++) await new Promise(requestAnimationFrame);
    return [...seen].sort();
  });
  expect(stopped).toEqual([
    "base-uri",
    "connect-src",
    "form-action",
    "frame-src",
    "img-src",
    "require-trusted-types-for",
  ]);
});
