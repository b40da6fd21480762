import { readFileSync } from "node:fs";
import { agent, connect } from "../sdk/typescript/src/index.ts";
import { expect, test } from "./support/test.ts";

test("a message is explained, sent and followed on the map, and the routes are edited in place", async ({
  page,
  server,
  open,
  designer,
}) => {
  await server.command("init");
  const text = () => readFileSync(`${server.folder}/routes/shop.yaml`, "utf8");
  const written = text();
  await open("/routes");
  const panel = page.getByRole("complementary", { name: "Inspector" });
  const answer = panel.getByRole("status").first();
  await expect(answer).toContainText("It goes to flow:check_order, by the route large_orders.");
  await designer.button("Send it").click();
  await expect(panel.locator("[data-fate=replied]")).toContainText("insured");
  await designer.type(designer.field("total"), "cheap");
  await expect(answer).toContainText("It would be refused.");
  await designer.type(designer.field("total"), "20");
  await expect(panel.locator("[data-verdict=when]")).toContainText("Its condition does not hold: total > 200.");
  await designer.button("Send it").click();
  await expect(designer.button("2 messages from order.accepted to mailer")).toBeVisible();

  // The latest is order_desk's reply, which is this delivery's request.
  await designer.button("2 messages from order.accepted to mailer").click();
  const message = page.locator("[data-panel=message]");
  await expect(message.getByRole("heading", { name: "order_desk → mailer" })).toBeVisible();
  await expect(message.getByRole("region", { name: "Payload" })).toContainText("insured");
  await expect(page.getByRole("list", { name: "Messages" }).getByRole("listitem")).toHaveCount(2);
  await panel.getByRole("button", { name: "order.placed → order_desk" }).click();
  await page.getByRole("tab", { name: "Trace" }).click();
  await page.reload();
  await expect(message.getByRole("heading", { name: "user → order_desk" })).toBeVisible();
  await page.locator("[data-span]").last().click();
  await panel.getByRole("region", { name: "Input" }).getByRole("button", { name: "Follow the message" }).click();
  await expect(message.getByRole("region", { name: "Envelope" })).toContainText("order.placed");
  await panel.getByRole("link", { name: "Open as a page" }).click();
  await expect(page.getByRole("heading", { name: "Delivery of a message on order.placed" })).toBeVisible();

  await page.getByRole("navigation").getByRole("link", { name: "Routes" }).click();
  await designer.button("Route large_orders to flow:check_order").click();
  await designer.type(designer.field("Value"), "300");
  await designer.button("Apply").click();
  await expect.poll(text).toBe(written.replace("gt: 200", "gt: 300"));
  await designer.button("Move other_orders up").click();
  await expect(panel).toContainText("the earlier route other_orders takes all on order.placed");
  await designer.button("Apply").click();
  await expect(designer.button("Route large_orders to flow:check_order")).toHaveCount(0);
  await designer.button("Undo").click();
  await designer.button("Apply").click();
  await expect.poll(text).toBe(written.replace("gt: 200", "gt: 300"));

  await designer.button("Add a route").click();
  await designer.type(panel.getByRole("textbox", { name: "Topic", exact: true }), "order.lost");
  await panel.getByLabel("To", { exact: true }).selectOption("mailer");
  await expect(panel).toContainText("mailer does not list order.lost");
  await designer.button("Let mailer consume order.lost").click();
  await expect(panel).not.toContainText("does not list");
  await designer.button("Apply").click();
  await expect.poll(text).toContain("  - id: route\n    topic: order.lost\n    to: mailer\n");
  expect(readFileSync(`${server.folder}/agents/mailer.yaml`, "utf8")).toContain("[order.accepted, order.lost]");

  await page.getByRole("tab", { name: "Topics" }).click();
  await page.getByRole("list", { name: "Topics" }).getByRole("button", { name: "order.query" }).click();
  await designer.type(panel.getByLabel("New property of Schema"), "customer");
  await page.keyboard.press("Enter");
  await designer.button("Apply").click();
  await expect.poll(text).toContain("customer:");

  await page.getByRole("radio", { name: "YAML" }).first().click();
  server.write("routes/shop.yaml", text().replace("to: order_store", "too: order_store"));
  await page.getByRole("tab", { name: "Problems" }).click();
  await expect(page.getByRole("list", { name: "Problems" })).toContainText('Did you mean "to"?');
  await expect(page.getByRole("textbox", { name: "The routes' YAML" })).toContainText("too: order_store");
});

test("messages go by an edit to the routes only once it is applied", async ({ page, server, open, designer }) => {
  const written = `topics: { order: {} }
routes:
  - { id: large, topic: order, when: { field: payload.total, gt: 200 }, to: checker }
  - { id: small, topic: order, to: packer }
`;
  for (const name of ["checker", "packer"])
    server.write(`agents/${name}.ts`, `export default { consumes: ["order"], handle: () => "${name}" };`);
  server.write("routes/main.yaml", written);
  const text = () => readFileSync(`${server.folder}/routes/main.yaml`, "utf8");
  async function takerOf(total: number) {
    const data = { topic: "order", payload: { total }, wait: true };
    return (await (await page.request.post(`${server.origin}/api/v1/messages`, { data })).json()).payload;
  }
  await page.clock.install();
  await open("/routes");
  const rail = (name: string) => page.getByRole("navigation").getByRole("link", { name }).click();
  await designer.button("Route large to checker").click();

  // On the way to 300, this is a valid route that takes nearly every order.
  await designer.type(designer.field("Value"), "3");
  await expect(page.locator("[data-save]")).toHaveText("Not applied yet");
  await page.clock.fastForward(60_000);
  await designer.button("Try a message").click();
  await designer.button("Send it").click();
  await page.locator("[data-fate=replied]").waitFor();
  await rail("Runs");
  await page.getByRole("heading", { name: "Runs" }).waitFor();
  await rail("Routes");
  await designer.button("Route large to checker").click();
  await expect(designer.field("Value")).toHaveValue("3");
  expect([text(), await takerOf(50)]).toEqual([written, "packer"]);

  await designer.type(page.getByRole("textbox", { name: "Topic", exact: true }), "order.");
  await designer.button("Apply").click();
  await expect(page.getByRole("alert")).toContainText("they were not applied");
  await designer.button("Discard").click();
  await expect(designer.field("Value")).toHaveValue("200");
  expect(text()).toBe(written);

  await designer.type(designer.field("Value"), "300");
  server.write("routes/main.yaml", `# From the disk.\n\n${written}`);
  await page.getByRole("radio", { name: "YAML" }).first().click();
  await expect(page.getByRole("textbox", { name: "The routes' YAML" })).toContainText(/From the disk.*gt: 300/);
  expect(await takerOf(250)).toBe("checker");
  await designer.button("Apply").click();
  await designer.saved();
  expect([text(), await takerOf(250)]).toEqual([`# From the disk.\n\n${written.replace("200", "300")}`, "packer"]);
});

test("a remote agent gets a key, connects, answers a test message and is in the palette", { tag: "@slow" }, async ({
  page,
  server,
  open,
  designer,
}) => {
  server.write("routes/main.yaml", "topics:\n  word.shouted: {}\n");
  server.write("flows/f.yaml", "workflow: f\nsteps:\n  - id: tell\n    target: publish\n");
  server.write("signalbox.yaml", "gateway: { degrade: { level: 1 } }\n");
  await open("/agents");
  const guide = page.getByRole("region", { name: "How to connect an agent" });
  await page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "Win32" }));
  await page.reload();
  await expect(guide).toContainText(`$env:SIGNALBOX_URL='${server.origin}'; $env:SIGNALBOX_KEY='YOUR_KEY'; python`);
  await designer.button("New key").click();
  await designer.type(page.getByLabel("Name", { exact: true }), "shout");
  await page.keyboard.press("Enter");
  const key = await page.getByText(/^sbk_\S+$/).textContent();
  await designer.button("I have copied it").click();
  await expect(page.getByText(key)).toHaveCount(0);

  const inputSchema = { type: "object", properties: { word: { type: "string", examples: ["hello"] } } };
  const declared = { name: "shout", description: "Says it louder.", version: "2.1", actions: ["say"], inputSchema };
  const shout = agent(declared, ({ payload }) => ({ loud: payload.word.toUpperCase() }));
  const link = await connect({ url: server.origin, key, label: "laptop", agents: [shout] });
  await page.getByRole("link", { name: /^shout Online/ }).click();
  await expect(page.getByRole("row", { name: /laptop 2.1 shout/ })).toBeVisible();
  await designer.button("Send it").click();
  await expect(page.locator("[data-fate=replied]")).toContainText("HELLO");
  await page.getByRole("button", { name: "Open the trace" }).click();
  await expect(page.locator("[data-span]")).toHaveCount(2);

  await page.goto(`${server.origin}/flows/f?step=tell`);
  const palette = page.getByRole("complementary", { name: "Palette" });
  await expect(palette).toContainText(/Remote, online\s*shout/);
  await designer.type(page.getByLabel("Topic", { exact: true }), "shou");
  await page.getByRole("option", { name: "word.shouted" }).click();
  await page.getByLabel("Optional").check();
  await designer.button("Add cheaper settings").click();
  await designer.type(page.getByRole("region", { name: "When degraded" }).getByLabel("Topic"), "word.whispered");
  await expect
    .poll(() => server.flow("f").steps[0])
    .toMatchObject({
      with: { topic: "word.shouted" },
      optional: true,
      degraded: { with: { topic: "word.whispered" } },
    });
  await designer.button("Run").click();
  await expect(page.getByText("Degrade level 1", { exact: true })).toBeVisible();
  await designer.stepsAre({ tell: "bypassed" });

  await link.close();
  await expect(palette).toContainText(/Remote, offline\s*shout/);
  await page.goto(`${server.origin}/agent-keys`);
  await designer.button("Revoke shout").click();
  await designer.button("Revoke").click();
  await expect(page.getByRole("listitem", { name: "shout" })).toContainText("revoked");
  await expect(connect({ url: server.origin, key, agents: [shout] })).rejects.toThrow();
  await page.getByRole("link", { name: /^shout Offline/ }).click();
  await designer.button("Forget this agent").click();
  await expect(page.getByRole("link", { name: "None yet. Connect one" })).toBeVisible();
});
