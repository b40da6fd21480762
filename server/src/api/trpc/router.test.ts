import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createTRPCClient, createWSClient, wsLink } from "@trpc/client";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { flowText, tempFolder, writeFiles } from "../../testing/folder.ts";
import { eventually, outside, serve, TOKEN } from "../../testing/process.ts";

async function designer(files) {
  const folder = tempFolder(files);
  const { local } = await serve(folder);
  const sockets = [];
  class Authorized extends WebSocket {
    constructor(url) {
      super(url, { headers: { authorization: `Bearer ${TOKEN}` } });
      sockets.push(this);
    }
  }
  const client = createWSClient({ url: `${local.replace("http", "ws")}/trpc`, WebSocket: Authorized });
  onTestFinished(() => client.close());
  return {
    folder,
    sockets,
    trpc: createTRPCClient({ links: [wsLink({ client })] }),
    read: (file) => readFileSync(join(folder, file), "utf8"),
  };
}

const FLOW = "\uFEFF# Mine\r\nworkflow: a\r\nsteps:\r\n  - id: one\r\n";

test("a subscription that loses its socket goes on with no gap and no repeat", async () => {
  const gate = await outside(({ json, count }) => count !== 10 && json(count));
  const { trpc, sockets } = await designer({
    "flows/f.yaml": flowText("f", [
      { id: "each", target: "http", with: { url: gate.url }, for_each: { items: Array(25).fill(0), concurrency: 1 } },
    ]),
  });
  const { journal_id } = await trpc.debug.start.mutate({ flow: "f" });
  const follow = (events, lastEventId?) =>
    new Promise((resolve, reject) =>
      trpc.runs.events.subscribe(
        { journal_id, lastEventId },
        { onData: ({ data }) => events.push(...data.events), onStopped: () => resolve(events), onError: reject },
      ),
    );
  const live = [];
  const followed = follow(live);
  await eventually(() => expect(live.filter(({ type }) => type === "attempt_started")).toHaveLength(10));
  sockets[0].terminate();
  gate.requests[9].response.end();
  await followed;
  expect(sockets).toHaveLength(2);
  expect(live.length).toBeGreaterThan(100);
  expect(live).toEqual(await follow([]));
  expect(await follow([], "40")).toEqual(live.slice(40));
});

test("a stale save overwrites nothing", async () => {
  const { trpc, folder, read } = await designer({ "flows/a.yaml": FLOW });
  const opened = await trpc.flows.get.query({ name: "a" });
  expect(opened.text).toBe(FLOW);
  const saved = await trpc.flows.save.mutate({ name: "a", text: `${FLOW}# first tab\r\n`, base: opened.revision });
  await expect(
    trpc.flows.save.mutate({ name: "a", text: `${FLOW}# second tab\r\n`, base: opened.revision }),
  ).rejects.toMatchObject({ data: { code: "CONFLICT" } });
  writeFiles(folder, { "flows/a.yaml": `${FLOW}# on disk\r\n` });
  await expect(trpc.flows.save.mutate({ name: "a", text: FLOW, base: saved.revision })).rejects.toThrow("has changed");
  expect(read("flows/a.yaml")).toContain("on disk");
});

test("flows are duplicated, renamed, imported and removed, and stay inside their folder", async () => {
  const { trpc, folder, read } = await designer({ "flows/a.yaml": FLOW });
  expect(await trpc.flows.duplicate.mutate({ name: "a" })).toEqual({ name: "a_copy" });
  await trpc.flows.rename.mutate({ name: "a_copy", to: "订单" });
  expect(read("flows/订单.yaml")).toBe(FLOW.replace(": a", ": 订单"));
  expect((await trpc.flows.import.mutate({ text: FLOW, fileName: "a.yaml" })).name).toBe("a_2");
  await expect(trpc.flows.import.mutate({ text: "steps:\n - id: a\n  - id: b", fileName: "x.yaml" })).rejects.toThrow(
    /x.yaml, line \d, column \d/,
  );
  await expect(trpc.flows.create.mutate({ name: "../outside" })).rejects.toThrow("letters, digits");
  await expect(trpc.flows.rename.mutate({ name: "a_2", to: "a" })).rejects.toThrow("already has");
  await trpc.flows.remove.mutate({ name: "a" });
  expect(readdirSync(join(folder, "flows"))).toEqual(["a_2.yaml", "订单.yaml"]);
  expect(readdirSync(join(folder, ".signalbox/deleted"))).toHaveLength(1);
});

test("a broken file is listed with its problem, and harms no other", async () => {
  const { trpc } = await designer({
    "flows/a.yaml": FLOW,
    "flows/a copy.yaml": FLOW,
    "flows/torn.yml": "steps: [",
    "flows/latin.yaml": Buffer.from("# é", "latin1"),
    "flows/a.test.yaml": "",
    "flows/._a.yaml": "",
  });
  const listed = Object.fromEntries(
    (await trpc.flows.list.query()).map(({ name, problems }) => [name, problems.map(({ code }) => code)]),
  );
  expect(listed).toEqual({ a: [], "a copy.yaml": ["duplicate_id"], torn: ["yaml_syntax"], latin: ["encoding"] });
  expect((await trpc.debug.start.mutate({ flow: "a" })).status).toBe("succeeded");
});

test("settings are reloaded, and the last good ones stand while the file is broken", async () => {
  const { trpc, folder } = await designer({});
  const topics = [];
  await new Promise((onStarted) =>
    trpc.project.changes.subscribe(undefined, { onStarted, onData: ({ topic }) => topics.push(topic) }),
  );
  writeFiles(folder, { "signalbox.yaml": "vars: { word: one }" });
  await eventually(() => expect(topics).toContain("files"));
  await eventually(async () => expect((await trpc.project.catalog.query()).vars).toEqual({ word: "one" }));
  writeFiles(folder, { "signalbox.yaml": "vars: [" });
  await eventually(async () =>
    expect(await trpc.project.catalog.query()).toMatchObject({
      vars: { word: "one" },
      problems: [{ file: "signalbox.yaml", code: "yaml_syntax" }],
    }),
  );
});
