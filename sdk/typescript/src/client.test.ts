import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { flowText } from "../../../server/src/testing/folder.ts";
import { launch, TOKEN } from "../../../server/src/testing/process.ts";
import { withRemotes } from "../../../server/src/testing/remote.ts";
import { agent, Client, connect } from "./index.ts";

const logger = { warn() {} };

test("sends, waits and subscribes, and throws the server's codes", async () => {
  const server = await withRemotes();
  const client = new Client({ url: server.local, token: TOKEN });
  const echo = agent({ name: "a", consumes: ["shop.#"] }, ({ payload }) => payload);
  const link = await connect({ url: server.local, key: server.key, agents: [echo] });
  const subscription = await client.subscribe("shop.#");

  const sent = await client.send("shop.订单", "one\n\ntwo", { from: "till", priority: 7 });
  const reply = await client.sendAndWait("shop.order", null, { metadata: { till: 3 } });
  expect(reply).toMatchObject({ from: "a", payload: null, metadata: { till: 3 } });
  const heard = [];
  for await (const message of subscription) if (heard.push(message) === 2) subscription.close();
  expect(heard).toMatchObject([
    { ...sent, payload: "one\n\ntwo", from: "till", priority: 7 },
    { id: reply.correlation_id },
  ]);

  await expect(client.sendAndWait("nobody")).rejects.toMatchObject({ code: "no_agent", status: 502 });
  await expect(client.subscribe("a b")).rejects.toMatchObject({ code: "bad_request" });
  await expect(new Client({ url: server.local, token: "wrong" }).send("a")).rejects.toMatchObject({ status: 401 });
  await link.close();
  const late = await client.sendAndWait("shop.order", {}, { timeoutMs: 20 }).catch((thrown) => thrown);
  expect(late.code).toBe("wait_timeout");
  expect(await client.reply(late.messageId)).toBeUndefined();
});

test("a run's events come as they happen, and client and agent both outlast a crash of the server", async () => {
  const server = await withRemotes({
    "flows/f.yaml": flowText("f", [
      { id: "first", next: "second" },
      { id: "second", target: "a" },
    ]),
  });
  let [calls, seenStart] = [0, () => {}];
  const isSeen = new Promise<void>((resolve) => {
    seenStart = resolve;
  });
  const crashing = agent({ name: "a" }, async ({ payload }) => {
    calls++;
    await isSeen;
    await server.kill();
    const next = launch(["serve", "--port", new URL(server.local).port, "--project", server.folder]);
    await once(next.child.stdout, "data");
    return payload;
  });
  const link = await connect({ url: server.local, key: server.key, agents: [crashing], logger });
  onTestFinished(() => link.close(0));
  const types = [];
  const report = await new Client({ url: server.local, token: TOKEN }).run("f", "kept", {
    onEvent: ({ type }) => types.push(type) && type === "attempt_started" && seenStart(),
  });
  expect(report).toMatchObject({ status: "succeeded", output: "kept" });
  expect(calls).toBe(1);
  expect(types.filter((type) => /^run_|^report/.test(type))).toEqual(["run_started", "run_finished", "report"]);
});
