import { expect, test } from "./support/test.ts";

const FLOW = `workflow: review
steps:
  - { id: draft, target: code, with: { source: "return { words: 2 }" }, retry: 1, next: check }
  - { id: check, target: human, with: { prompt: May it go out? } }
`;

/** How the name of a control that changes or starts something begins. */
const ACTS =
  /^(Run($| )|New|Add|Import|Rename|Delete|Remove|Edit|Set |Save$|Send it|Approve|Refuse|Cancel|Replay all|Discard|Revoke|Publish|Restore|Roll|Undo|Pause|Move|Fork|Pin|Breakpoint|Repeat|Actions for|Test connection|Upload)/;

test("a key is made, opens a read-only designer, shows in the log, and is revoked", async ({
  page,
  browser,
  server,
  open,
  designer,
}) => {
  server.write("flows/review.yaml", FLOW);
  server.write("flows/review.test.yaml", "cases: [{ name: approved draft, mocks: [{ step: check, approve: true }] }]");
  server.write("signalbox.yaml", "vars: { region: eu }");
  server.write("agents/packer.yaml", "{ kind: wait, with: { for: 1ms }, consumes: [order] }");
  server.write("routes/main.yaml", "routes: [{ id: orders, topic: order, to: packer }]");
  await open("/access");
  await designer.button("New key").click();
  await page.getByLabel("Name").fill("auditor");
  await expect(designer.button("Make the key")).toBeDisabled();
  await page.getByLabel("It may", { exact: true }).selectOption("Read");
  await designer.button("Make the key").click();
  const address = await page.getByText(/\?token=sbk_/).innerText();
  await designer.button("I have copied it").click();
  const post = async (path, data) => (await page.request.post(`${server.origin}/api/v1/${path}`, { data })).json();
  const { run_id } = await post("flows/review/runs", { wait: true });
  const { dead_letter } = await post("messages", { topic: "refund", wait: true });

  const reader = await (await browser.newContext()).newPage();
  const faults = [];
  reader.on("pageerror", ({ message }) => faults.push(message));
  reader.on("response", (response) => response.status() === 403 && faults.push(response.url()));
  const offersNothing = async (shown) => {
    await reader.getByText(shown).first().waitFor();
    const offered = reader.getByRole("button", { name: ACTS });
    expect(await offered.evaluateAll((all) => all.map((one) => one.ariaLabel ?? one.textContent)), shown).toEqual([]);
  };
  const go = (path) =>
    reader.evaluate((to) => {
      history.pushState(null, "", to);
    }, path);

  await reader.goto(address);
  await offersNothing("The key auditor may look at everything");
  await reader.getByRole("link", { name: "review" }).click();
  const step = reader.locator("[data-step=draft]");
  await step.click();
  await offersNothing("return { words: 2 }");
  await expect(reader.getByLabel("Id", { exact: true })).toBeDisabled();
  const place = await step.boundingBox();
  await reader.keyboard.press("ArrowDown");
  await reader.keyboard.press("Delete");
  expect(await step.boundingBox()).toEqual(place);
  await reader.getByText("Split", { exact: true }).click();
  const text = reader.getByLabel("The flow's YAML");
  await text.click();
  await reader.keyboard.type("typed");
  await expect(text).not.toContainText("typed");
  await reader.getByRole("tab", { name: "Tests" }).click();
  await offersNothing("approved draft");

  for (const [path, shown] of Object.entries({
    [`/runs/${run_id}?step=check`]: "It waits for someone who may edit.",
    "/inbox": "May it go out?",
    "/agents/packer": "Calls now",
    "/routes": "Where would it go?",
    "/health": "Throughput",
    [`/dead-letters?letter=${dead_letter}`]: "Envelope",
    "/settings": "region",
    "/access": "Only the server's token",
    "/access/log": "Made a key",
  })) {
    await go(path);
    await offersNothing(shown);
  }
  expect(faults).toEqual([]);
  expect(server.flowText("review")).toBe(FLOW);

  await designer.button("Revoke auditor").click();
  await designer.button("Revoke").click();
  await reader.getByText("This browser is not signed in").waitFor();
  await reader.context().close();
});
