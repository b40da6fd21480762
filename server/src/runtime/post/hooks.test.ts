import { expect, test } from "vitest";
import { listener, postOffice } from "../../testing/post.ts";

test("a hook's metadata is that of all that follows: what the agent sends and calls, and its reply", async () => {
  const { ask, heard } = await postOffice({
    ...listener("a", ["t"], 'await context.request("u"); await context.callTool("agent:b")'),
    ...listener("b", ["u"]),
    "hooks/swap.ts": 'export default { topics: ["t"], before: () => ({ metadata: { tenant: "acme" } }) }',
  });
  const { reply } = await ask("t", 1, { metadata: { pass: "for the hook alone" } });
  expect([...heard, reply].map(({ metadata }) => metadata)).toEqual(Array(4).fill({ tenant: "acme" }));
});

test("a hook's metadata is held to the limit of any other", async () => {
  const { ask, heard } = await postOffice({
    ...listener("a", ["t"]),
    "hooks/big.ts": 'export default { before: () => ({ metadata: { big: "x".repeat(70_000) } }) }',
  });
  expect((await ask("t")).error.message).toContain("64 KB");
  expect(heard).toEqual([]);
});
