import { expect, test } from "vitest";
import { flowText } from "../testing/folder.ts";
import { listener, postOffice } from "../testing/post.ts";
import { eventually } from "../testing/process.ts";

const PAY = {
  "tools/pay.ts":
    'export default { description: "Pays", approval: true, parameters: { type: "object" }, run: ({ n }) => n }',
};

test("an agent that is called as a tool gives its slots up for an approval, and takes them again after its caller's", async () => {
  const { start, runtime } = await postOffice(
    {
      ...listener("outer", [], 'return context.callTool("agent:inner", message.payload)', "concurrency: 1,"),
      ...listener("inner", [], 'return context.callTool("pay", message.payload)', "concurrency: 1,"),
      ...PAY,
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

test("an agent that stirs while it waits for approval takes its slot again only once", async () => {
  const body = `if (message.payload === "hog") return new Promise((resolve) => { globalThis.post.leave = resolve });
    const paid = context.callTool("pay", { n: 1 }); await gate; await context.span("meanwhile", () => heard.push(0)); return paid`;
  const { start, runtime, heard, open } = await postOffice(
    {
      ...listener("a", [], body, "concurrency: 1,"),
      ...PAY,
      "flows/f.yaml": flowText("f", [{ id: "a", target: "a" }]),
    },
    { isPaused: true },
  );
  const { run_id } = await start("f");
  await start("f", "hog");
  await eventually(() => expect(heard).toHaveLength(2));
  open();
  await eventually(() => expect(heard).toHaveLength(3));
  const [{ id }] = (await runtime.store.approvals.list({})).items;
  await runtime.answer(id, { approve: true });
  globalThis.post.leave();
  await eventually(async () => expect((await runtime.report(run_id)).output).toBe(1));
});
