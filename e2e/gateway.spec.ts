import { agent, connect } from "../sdk/typescript/src/index.ts";
import { PythonAgent } from "./support/python-agent.ts";
import { expect, test } from "./support/test.ts";

// It holds its call until the test types a line, so the kill is sure to come in mid-run.
const COUNTER = `
import os
from signalbox import Context, Message, agent, serve

@agent
def counter(message: Message[str], context: Context) -> dict[str, int]:
    """Counts words, in Python."""
    print("holding", message.id)
    input()
    return {"words": len(message.payload.split()), "pid": os.getpid()}

serve(counter)
`;

const reporter = agent({ name: "reporter", description: "Words a count, in TypeScript." }, ({ payload }) => {
  const { words, pid } = payload as { words: number; pid: number };
  return `${words} words, counted by ${pid}`;
});

const heldBy = ({ printed }: PythonAgent) => /holding (\w+)\s/.exec(printed)?.[1];

test("a flow drawn across a Python and a TypeScript agent finishes when one of two instances is killed", async ({
  page,
  server,
  open,
  designer,
}) => {
  await open("/");
  await designer.button("New flow").click();
  await page.keyboard.type("across");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Add the first step")).toBeVisible();

  const keyFor = async (name: string) => JSON.parse(await server.command("keys", "create", name, "--json")).key;
  const [counterKey, reporterKey] = [await keyFor("counter"), await keyFor("reporter")];
  const link = await connect({ url: server.origin, key: reporterKey, agents: [reporter] });
  const counters = [1, 2].map(() => new PythonAgent(COUNTER, server.origin, counterKey));
  try {
    for (const counter of counters) await expect.poll(() => counter.printed).toContain("Serving counter");

    // The page was open before they connected, so the palette has learnt of them by itself.
    await designer.drop("counter", "count", 400, 250);
    await designer.type(designer.field("Payload"), "the run does what the picture says");
    await designer.drop("reporter", "report", 750, 250);
    await designer.connect("count", "report");
    await expect(designer.edges("serial")).toHaveCount(1);
    await designer.saved();
    expect(server.flow("across").steps).toMatchObject([
      { id: "count", target: "counter", next: "report" },
      { id: "report", target: "reporter" },
    ]);

    await designer.button("Run").click();
    await designer.stepsAre({ count: "running", report: "pending" });
    await expect.poll(() => counters.filter(heldBy).length).toBe(1);
    const [victim, survivor] = heldBy(counters[0]) ? counters : counters.toReversed();
    victim.kill();
    await expect.poll(() => heldBy(survivor)).toBe(heldBy(victim));
    await designer.runIs("running");
    survivor.type("go on");

    await designer.runIs("succeeded");
    await designer.stepsAre({ count: "succeeded", report: "succeeded" });
    await designer.button("1 message from count to report").click();
    await expect(designer.message.getByRole("region", { name: "Payload" })).toContainText("words: 7");
    expect(await designer.output()).toBe(`7 words, counted by ${survivor.pid}`);
  } finally {
    for (const counter of counters) counter.kill();
    await link.close();
  }
});
