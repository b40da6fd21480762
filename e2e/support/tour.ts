import { expect, type Page } from "@playwright/test";
import { Designer } from "./designer.ts";
import type { Server } from "./server.ts";

// People's own words are Chinese here, so that any English sentence on a page is the interface's.
const SUPPORT = `workflow: support
description: 回复客户
input: { required: [score], properties: { score: { type: number, examples: [0.5] } } }
steps:
  - { id: receive, parallel: [search, order] }
  - { id: search, target: code, with: { source: "return{found:2}" }, retry: 1, next: draft }
  - { id: order, target: state, with: { key: order }, for_each: [A7, B2], next: draft }
  - { id: draft, join: all, branch: [{ when: { field: input.score, lt: 0.7 }, next: review }, { else: send }] }
  - { id: review, target: human, with: { prompt: 可以发送吗？ } }
  - { id: send, target: fail, with: { message: 发送失败 } }
`;

const FLAWED = `workflow: flawed
steps:
  - { id: ask, target: llm, with: { prompt: "{{ input.text }}" }, next: cal }
  - { id: call, target: http, with: { url: "https://example.com" }, timeout: soon }
`;

export interface Tour {
  page: Page;
  server: Server;
  open(path: string): Promise<void>;
  /** An English label as the page shows it. */
  say(english: string, ...values: string[]): string;
  /** Called at each stop, once it has loaded. */
  look(stop: string): Promise<void>;
}

function guide({ page, server, say, look }: Tour) {
  const designer = new Designer(page);
  const press = (name: string) => designer.button(say(name)).first().click();
  const post = async (path: string, data: object) =>
    (await page.request.post(`${server.origin}/api/v1/${path}`, { data })).json();
  async function stop(name: string) {
    await expect(page.getByRole("status", { name: say("Loading") })).toHaveCount(0);
    await look(name);
  }
  async function overlay(name: string, role: "dialog" | "menu" = "dialog") {
    await expect(page.getByRole(role)).toBeVisible();
    await stop(name);
    await page.keyboard.press("Escape");
    await expect(page.getByRole(role)).toHaveCount(0);
  }
  async function go(path: string) {
    await page.goto(server.origin + path);
    await page.getByRole("main").getByRole("heading").first().waitFor();
  }
  server.write("flows/support.yaml", SUPPORT);
  server.write("flows/flawed.yaml", FLAWED);
  return { designer, press, post, stop, overlay, go };
}

/** The editor's views, forms and dialogs, and a run in it. */
async function tourEditor(tour: Tour) {
  const { page, open, say } = tour;
  const { designer, press, stop, overlay, go } = guide(tour);
  const tab = (name: string) => page.getByRole("tab", { name: say(name) }).click();
  await open("/flows/support");
  await designer.step("send").waitFor();
  await stop("canvas");
  await page.keyboard.press("?");
  await overlay("shortcuts");
  await page.keyboard.press("ControlOrMeta+k");
  await overlay("commands");
  await press("Export");
  await overlay("export", "menu");
  await designer.step("draft").click();
  await stop("step");
  await page.keyboard.press("Shift+B");
  await overlay("breakpoint");

  await press("Run");
  await designer.button(say("Start")).last().waitFor();
  await stop("run form");
  await page
    .getByRole("dialog")
    .getByRole("button", { name: say("Start") })
    .click();
  await designer.runIs("waiting");
  await designer.step("review").click();
  await designer.button(say("Approve")).waitFor();
  await stop("question");
  await tab("Messages");
  await designer.button(say("1 message from {0} to {1}", "search", "draft")).click();
  await designer.message.waitFor();
  await stop("message");
  await tab("Sequence");
  await press("Fork from this message");
  await overlay("fork");
  await stop("sequence");

  await go("/flows/flawed");
  await designer.step("ask").click();
  await page.getByText(say("Split"), { exact: true }).click();
  await page.locator(".cm-content").waitFor();
  await tab("Problems");
  await stop("split");
  await tab("Tests");
  await page.getByRole("button", { name: say("Write a case") }).waitFor();
  await stop("tests");
  await page.getByRole("button", { name: say("Drills"), exact: true }).click();
  await page.getByRole("button", { name: say("Add a drill") }).click();
  await stop("drills");
  await page.keyboard.press("Escape");
}

/** The pages of flows, runs and settings, with something on them. */
async function tourPages(tour: Tour) {
  const { page, open } = tour;
  const { designer, press, post, stop, overlay, go } = guide(tour);
  const run = async (score: number) => (await post("flows/support/runs", { input: { score }, wait: true })).run_id;
  await open("/");
  await page.getByRole("link", { name: "flawed" }).waitFor();
  await stop("flows");
  await press("New flow");
  await overlay("new flow");

  const [waiting, failed] = [await run(0.5), await run(0.9)];
  await go(`/runs/${failed}`);
  await designer.runIs("failed");
  await stop("past run");
  const pages = {
    runs: "/runs",
    compare: `/compare?left=${waiting}&right=${failed}`,
    inbox: "/inbox",
    "saved run": "/saved",
    nowhere: "/nowhere",
    "audit log": "/access/log",
    settings: "/settings",
  };
  for (const [name, path] of Object.entries(pages)) {
    await go(path);
    await stop(name);
  }
  await press("Add model");
  await overlay("model");

  await post("flows/support/publish", {});
  await run(0.9);
  tour.server.write("flows/support.yaml", SUPPORT.replace("retry: 1", "retry: 2"));
  await go("/flows/support");
  await page.locator("[data-published=differs]").waitFor();
  await press("Publish the flow");
  await page.locator("[data-line=added]").waitFor();
  await overlay("publish");
  await press("More for callers");
  await page.getByRole("menuitem", { name: tour.say("Use this flow") }).click();
  await page.locator("[data-snippet]").waitFor();
  await overlay("use this flow");
  await page.locator("[data-published]").click();
  await page.locator("[data-change=changed]").click();
  await stop("history");
  await go("/flows/support/versions");
  await page.locator("[data-version]").waitFor();
  await stop("versions");
}

/** The gateway's pages, after a message that was delivered and one that was not. */
async function tourGateway(tour: Tour) {
  const { page, server, open, say } = tour;
  const { designer, press, post, stop, overlay, go } = guide(tour);
  server.write("agents/packer.yaml", "{ kind: wait, with: { for: 1ms }, consumes: [order] }");
  server.write("routes/main.yaml", "topics: { order: {} }\nroutes: [{ id: orders, topic: order, to: packer }]");
  await open("/routes");
  await press("Send it");
  await page.locator("[data-fate=replied]").waitFor();
  await stop("routes");
  await designer.button(say("Route {0} to {1}", "orders", "packer")).click();
  await designer.button(say("Delete the route")).waitFor();
  await stop("route");
  await go("/agents/packer");
  await designer.button(say("Send it")).waitFor();
  await stop("agents");
  await go("/agent-keys");
  await stop("keys");
  await press("New key");
  await overlay("new key");
  await go("/access");
  await stop("access");
  await press("New key");
  await overlay("new API key");

  await post("messages", { topic: "refund", payload: { amount: 9 } });
  await go("/dead-letters");
  await page.locator("[data-letter]").getByRole("button", { name: "refund" }).click();
  await designer.button(say("Edit and replay")).waitFor();
  await stop("dead letters");
  await go("/health");
  await page.locator("[data-agent]").first().waitFor();
  await stop("health");
  await press("Thresholds");
  await overlay("thresholds");

  await go("/knowledge");
  await press("New collection");
  await overlay("new collection");
  await stop("no knowledge");
  await page.request.post(`${server.origin}/api/v1/collections/rules/files?name=leave.md`, {
    data: Buffer.from("# 休假\n\n年假十天。"),
  });
  await go("/knowledge/rules");
  await page.locator("[data-document]").waitFor();
  await stop("documents");
  await page.getByRole("searchbox").first().fill("年假");
  await page.locator("[data-result]").getByRole("button").click();
  await page.locator("[data-passage]").waitFor();
  await stop("passages");
}

export const TOURS = { "the editor": tourEditor, "the project's pages": tourPages, "the gateway's pages": tourGateway };
