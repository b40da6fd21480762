import { expect, test } from "vitest";
import { flowText } from "../testing/folder.ts";
import { listener, postOffice } from "../testing/post.ts";
import { eventually } from "../testing/process.ts";

test("an agent that is called as a tool gives its slots up for an approval, and takes them again after its caller's", async () => {
  const { start, runtime } = await postOffice(
    {
      ...listener("outer", [], 'return context.callTool("agent:inner", message.payload)', "concurrency: 1,"),
      ...listener("inner", [], 'return context.callTool("pay", message.payload)', "concurrency: 1,"),
      "tools/pay.ts":
        'export default { description: "Pays", approval: true, parameters: { type: "object" }, run: ({ n }) => n }',
      "flows/f.yaml": flowText("f", [{ id: "a", target: "outer" }]),
    },
    { isPaused: true },
  );
  const runs = [await start("f", { n: 1 }), await start("f", { n: 2 })];
  for (const [index, { run_id }] of runs.entries()) {
    const open = async () => (await runtime.store.approvals.list({ run_id })).items;
    await eventually(async () => expect(await open()).toHaveLength(1));
    await eventually(() => expect(globalThis.post.heard.filter(({ by }) => by === "outer")).toHaveLength(2));
    await runtime.answer((await open())[0].id, { approve: true });
    await eventually(async () => expect((await runtime.report(run_id)).output).toBe(index + 1));
  }
});
