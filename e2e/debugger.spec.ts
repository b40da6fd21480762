import { addGate } from "./support/gate.ts";
import { Server } from "./support/server.ts";
import { expect, test } from "./support/test.ts";

const SUPPORT = `workflow: support
input: { properties: { confidence: { type: number, examples: [0.55] } } }
steps:
  - { id: receive, parallel: [search_docs, find_order] }
  - { id: search_docs, target: gate, next: draft }
  - { id: find_order, target: single, for_each: { items: [A7, B2] }, next: draft }
  - id: draft
    join: { timeout: 3s, partial: true }
    target: code
    with: { source: 'console.log("drafting"); return { confidence: input.confidence, notes: "x".repeat(11000) + "needle" };' }
    next: route
  - id: route
    branch: [{ when: { field: payload.confidence, lt: 0.7 }, next: review }, { else: send }]
  - { id: review, target: flow, with: { name: check } }
  - { id: send }
`;

const CHECK = `workflow: check
steps:
  - { id: look, payload: { seen: true }, next: verify }
  - { id: verify, target: fail, with: { message: Nobody is in }, retry: { times: 1, delay: 50ms } }
`;

function writeProject(server: Server) {
  addGate(server);
  server.write("agents/single.yaml", "{ kind: wait, with: { for: 100ms }, concurrency: 1 }");
  server.write("flows/support.yaml", SUPPORT);
  server.write("flows/check.yaml", CHECK);
}

/** Gives the run's id, whether it succeeds or fails. */
async function runSupport(server: Server, confidence: number) {
  const args = ["run", "flows/support.yaml", "--json", "--input", JSON.stringify({ confidence })];
  return JSON.parse(await server.command(...args).catch(({ stdout }) => stdout)).run_id;
}

test("a failed run opens at its cause, and clicks lead back to the value that chose its branch", async ({
  page,
  server,
  open,
  designer,
}) => {
  writeProject(server);
  await open(`/runs/${await runSupport(server, 0.55)}`);
  const section = (name: string | RegExp) => designer.inspector.getByRole("region", { name });
  const why = section("Why");
  await expect(designer.inspector.getByRole("navigation")).toHaveText("review › check › verify");
  await expect(why).toContainText("It failed with agent_error after 2 attempts.");

  await designer.step("send").click();
  await expect(why).toContainText("It was skipped because route chose the branch to review.");
  await why.getByRole("button", { name: /payload.confidence.* was .*0.55.*, below .*0.7/ }).click();
  await expect(page).toHaveURL(/step=draft/);
  await expect(why).toContainText(/It went on without search_docs after [\d.]+ s/);
  await expect(designer.step("draft").getByRole("img", { name: "Partial" })).toBeVisible();

  const row = (name: string) => page.locator("[data-span]", { has: page.getByText(name, { exact: true }) });
  await expect(row("find_order[1]").locator("[data-phase]").first()).toHaveAttribute("data-phase", "queued");
  await designer.button("Critical path").click();
  await expect(row("search_docs")).toBeVisible();
  await expect(row("find_order")).toHaveCount(0);
  await designer.button("Logs").click();
  await expect(page.getByRole("tabpanel").getByText("drafting")).toBeVisible();

  await designer.button("1 message from route to review").click();
  await expect(section(/Changed from/)).toContainText("Nothing changed.");
  await expect(section("Life")).toContainText(/Created by route.*Routed to review.*Queued.*Delivered.*review failed/);
  await section("Caused by").getByRole("button", { name: /draft/ }).click();
  await expect(section(/Changed from/)).toContainText(/payload.find_order− \["A7","B2"\].*payload.confidence\+ 0.55/);
  await page.reload();
  await expect(designer.message.getByRole("heading", { level: 2 })).toHaveText("draft → route");
  await section("Life").scrollIntoViewIfNeeded();

  await page.getByRole("tab", { name: "Messages" }).click();
  const hops = page.locator("[data-hop]");
  await page.getByLabel("Search the messages").fill("NEEDLE");
  await page.getByRole("button", { name: /Search large payloads too/ }).click();
  await expect(hops).toHaveCount(3);
  await page.getByLabel("Search the messages").fill("");
  await page.getByLabel("Messages with status").selectOption("Failed");
  await page.getByLabel("Messages of step").selectOption("check/verify");
  await expect(hops).toHaveText([/Nobody is in/]);

  await page.getByRole("tab", { name: "Sequence" }).click();
  await page
    .getByRole("button", { name: /^Message from find_order\[\] to find_order / })
    .first()
    .click();
  await designer.button("Later").click();
  await expect(designer.message).toContainText(/Item 2 of 2.*"B2"/);

  await page.getByLabel("Moment of the run").press("Home");
  await designer.stepsAre({ receive: "pending", review: "pending" });
  await designer.button("One event forward").click();
  await designer.stepsAre({ receive: "running" });
  await page.getByLabel("Moment of the run").fill("12");
  await designer.step("draft").click();
  await expect(why).toContainText("It waits for search_docs, find_order.");
  await expect(designer.button("Cancel")).toHaveCount(0);
  await page.getByLabel("Speed of the replay").selectOption("10×");
  await designer.button("Replay").click();
  await designer.runIs("failed");
  await designer.stepsAre({ review: "failed", send: "skipped" });
});

test("a run that waits for a person says so in a comparison, a trace and its span, until it is answered", async ({
  page,
  server,
  open,
  designer,
}) => {
  server.write("flows/ask.yaml", "workflow: ask\nsteps: [{ id: review, target: human }]\n");
  await open("/runs");
  const api = `${server.origin}/api/v1`;
  const start = async () => (await page.request.post(`${api}/flows/ask/runs`, { data: { wait: true } })).json();
  const [left, right] = [await start(), await start()];
  await page.goto(`${server.origin}/compare?left=${left.run_id}&right=${right.run_id}`);
  const sides = page.getByRole("region", { name: "The whole run" }).getByRole("link");
  await expect(sides).toHaveText(["Waiting", "Waiting"]);
  const { items } = await (await page.request.get(`${api}/approvals`)).json();
  const { id } = items.find(({ run_id }) => run_id === right.run_id);
  await page.request.post(`${api}/approvals/${id}`, { data: { approve: true } });
  await expect(sides).toHaveText(["Waiting", /^Succeeded/]);

  await sides.first().click();
  await expect(page.locator("[data-span]").first().getByRole("img", { name: "Waiting" })).toBeVisible();
  await expect(designer.inspector.getByRole("region", { name: "Span" })).toContainText("StatusWaiting");
});

test("runs are found and compared, and a saved one opens read-only in another Signalbox", { tag: "@slow" }, async ({
  page,
  server,
  open,
  designer,
}) => {
  writeProject(server);
  const [failed] = await Promise.all([runSupport(server, 0.55), open("/runs")]);
  await runSupport(server, 0.95);
  const rows = page.locator("[data-run]");
  await expect(rows).toHaveText([/Partial.*0\.95/, /Failed.*check/, /Failed.*support/]);
  await page.getByRole("searchbox").fill("nobody IS");
  await expect(rows).toHaveCount(2);
  await page.getByLabel("Flow", { exact: true }).selectOption("support");
  await page.getByLabel("Started", { exact: true }).selectOption("Between…");
  await page.getByLabel("Started before").fill("2020-01-01T00:00");
  await expect(page.getByText("No run matches")).toBeVisible();
  await page.getByLabel("Started", { exact: true }).selectOption("The last hour");
  await rows.getByRole("link").click();
  await designer.runIs("failed");
  const saved = await designer.download(() => designer.button("Save the run").click());

  await page.getByRole("link", { name: "Compare" }).click();
  await rows.getByRole("checkbox", { checked: false }).click();
  await page.getByRole("link", { name: "Compare the two" }).click();
  await expect(page.getByRole("region", { name: "receive" })).toContainText(/payload.confidence− 0.55\+ 0.95/);
  await expect(page.getByRole("region", { name: "send" })).toContainText("Did not run");

  const other = new Server();
  try {
    await other.start();
    await page.goto(other.address.replace("/?", "/runs?"));
    const choose = (text: string) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name: saved.name, mimeType: "application/json", buffer: Buffer.from(text) });
    await choose(saved.text.slice(0, 500));
    await expect(page.getByRole("alert")).toContainText("This is not a saved run");
    await choose(`\uFEFF${saved.text}`);
    await expect(page).toHaveURL(new RegExp(`/saved/${failed}`));
    await designer.step("send").click();
    await expect(designer.inspector).toContainText("payload.confidence was 0.55, below 0.7.");
    await designer.step("review").click();
    await page.getByRole("link", { name: "Open the run of check" }).click();
    await designer.stepsAre({ look: "succeeded", verify: "failed" });
    await page.getByRole("link", { name: "Runs", exact: true }).first().click();
    await expect(page.getByText("Nothing has run yet")).toBeVisible();
  } finally {
    await other.dispose();
  }
});
