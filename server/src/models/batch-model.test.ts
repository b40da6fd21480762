import { expect, test } from "vitest";
import { mockServer } from "../network/testing/mock-server.ts";
import { flowText } from "../testing/folder.ts";
import { eventually } from "../testing/process.ts";
import { testRuntime } from "../testing/runtime.ts";

const STEPS = {
  embedding: { target: "retrieve", with: { collections: "a", query: "cat" } },
  rerank: { target: "rerank", with: { model: "m", query: "cat", documents: ["A cat.", "A dog."] } },
};

test.for(Object.keys(STEPS))("a model for %s that is silent until the timeout opens its breaker", async (type) => {
  let silences = 0;
  const server = await mockServer(({ body }, response) => {
    if (JSON.parse(body).input?.[0].includes("A cat.")) response.end(JSON.stringify({ data: [{ embedding: [1] }] }));
    else {
      silences++;
      clock.time += 60_000;
    }
  });
  const m = { type, base_url: server.url, model: "m", breaker: { failures: 1, pause: "1h" } };
  const { runtime, run, clock, spansOf } = await testRuntime({
    "signalbox.yaml": JSON.stringify({ models: { m } }),
    "flows/f.yaml": flowText("f", [{ id: "s", timeout: "1m", ...STEPS[type] }]),
  });
  const { knowledge } = runtime.gateway.services;
  await knowledge.ingest({ collection: "a", file: "a.txt", bytes: Buffer.from("A cat.") });
  if (type === "embedding")
    await eventually(async () => expect((await knowledge.collections()).items).toMatchObject([{ embedded: 1 }]));
  expect((await run("f")).error.code).toBe("timeout");
  expect(JSON.stringify(await spansOf(await run("f")))).toContain("The model m is down");
  expect(silences).toBe(1);
});
