import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { FlowLibrary } from "../../project/flow-library.ts";
import { flowText, tempFolder } from "../../testing/folder.ts";
import { eventually, TOKEN } from "../../testing/process.ts";
import { testRuntime } from "../../testing/runtime.ts";
import { Access } from "../access.ts";
import { createServer } from "../server.ts";

const MEGABYTE = 1e6;

test("a viewer that stops reading holds up no run, is not buffered for, and then misses nothing", async () => {
  const { project, runtime, start, eventsOf } = await testRuntime({
    "agents/talk.ts": `export default { handle(_, { log }) { for (const letter of "abcd") log(letter.repeat(8000)); } };`,
    "flows/f.yaml": flowText("f", [
      { id: "a", target: "talk", for_each: { items: Array(1000).fill(0), concurrency: 1 } },
    ]),
  });
  const services = { project, runtime, flows: new FlowLibrary(project) };
  const app = await createServer(services, new Access(TOKEN, "127.0.0.1", () => undefined), tempFolder());
  const serverEnds = [];
  app.server.on("upgrade", (_, socket) => serverEnds.push(socket));
  const address = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => app.close());

  async function viewer() {
    const socket = new WebSocket(`${address.replace("http", "ws")}/trpc`, {
      headers: { authorization: `Bearer ${TOKEN}` },
    });
    const events = [];
    socket.on("message", (data) => {
      if (String(data) !== "PING") events.push(...(JSON.parse(data).result?.data?.data?.events ?? []));
    });
    await once(socket, "open");
    const follow = ({ journal_id }) =>
      socket.send(
        JSON.stringify({ id: 1, method: "subscription", params: { path: "runs.events", input: { journal_id } } }),
      );
    return { socket, events, follow, end: () => eventually(() => expect(events.at(-1)?.type).toBe("run_finished")) };
  }
  const [slow, gone, quick] = [await viewer(), await viewer(), await viewer()];
  slow.socket.pause();
  gone.socket.pause();
  const run = await start("f");
  for (const each of [slow, gone, quick]) each.follow(run);

  await quick.end();
  expect(serverEnds[2].bytesWritten).toBeGreaterThan(32 * MEGABYTE);
  // No more than one page of the journal, which here is 200 commits of 32 KB.
  expect(serverEnds[0].writableNeedDrain).toBe(true);
  expect(serverEnds[0].writableLength).toBeLessThan(7 * MEGABYTE);
  slow.socket.send(JSON.stringify({ id: 2, method: "query", params: { path: "runs.get", input: { id: run.run_id } } }));
  await eventually(() => expect(serverEnds[0].isPaused()).toBe(true));

  const waiting = serverEnds[1].listenerCount("drain");
  gone.socket.terminate();
  await eventually(() => expect(serverEnds[1].listenerCount("drain")).toBe(waiting - 1));

  slow.socket.resume();
  await slow.end();
  const order = (events) => events.map(({ type, span }) => `${type} ${span}`);
  expect(order(slow.events)).toEqual(order(await eventsOf(run)));
  expect(serverEnds[0].isPaused()).toBe(false);
});
