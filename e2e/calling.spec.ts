import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, test } from "./support/test.ts";

const GREET = `workflow: greet
input:
  required: [name]
  properties:
    name: { type: string, examples: ["O'Neil <b>"] }
    language: { enum: [en, zh], default: en }
steps:
  - { id: say, payload: { text: "Hello, {{ input.name }}" } }
`;

test("a flow is given a streamed step, published, and called with the code that the panel shows", async ({
  page,
  server,
  designer,
  openFlow,
}) => {
  await openFlow("greet", GREET);
  await page.getByLabel("Streamed step").selectOption("say");
  await expect.poll(() => server.flow("greet").stream).toBe("say");

  await designer.button("More for callers").click();
  await page.getByRole("menuitem", { name: "Use this flow" }).click();
  const dialog = page.getByRole("dialog", { name: "Use this flow" });
  const code = dialog.locator("[data-snippet]");
  const token = String(new URL(server.address).searchParams.get("token"));
  async function runShown() {
    const shown = String(await code.textContent());
    expect(shown).not.toContain(token);
    const env = { PATH: process.env.PATH, SIGNALBOX_TOKEN: token };
    return JSON.parse((await promisify(execFile)("sh", ["-c", shown], { env })).stdout);
  }
  expect((await runShown()).output).toEqual({ text: "Hello, O'Neil <b>" });
  await dialog.getByRole("radio", { name: "OpenAI" }).click();
  await expect(dialog).toContainText("Publish the flow first");

  await page.request.post(`${server.origin}/api/v1/flows/greet/publish`, { data: {} });
  await expect(dialog).toContainText("Callers get v1");
  server.write("flows/greet.yaml", GREET.replace("O'Neil", "Draft"));
  await page.locator("[data-published=differs]").waitFor();
  expect((await runShown()).choices[0].message.content).toBe("Hello, O'Neil <b>");
});
