import { expect, test } from "vitest";
import { mockServer } from "../network/testing/mock-server.ts";
import { eventually } from "../testing/process.ts";
import { testRuntime } from "../testing/runtime.ts";

test("500 passages are embedded at the model's rate, and the work finishes by itself", async () => {
  const times = [];
  const server = await mockServer(({ body }, response) => {
    times.push(clock.now());
    response.end(JSON.stringify({ data: JSON.parse(body).input.map(() => ({ embedding: [1, 0] })) }));
  });
  const e = { type: "embedding", base_url: server.url, model: "m", rate: "5/m" };
  const { runtime, clock } = await testRuntime({ "signalbox.yaml": JSON.stringify({ models: { e } }) });
  const { knowledge } = runtime.gateway.services;
  const rows = Array.from({ length: 500 }, (_, id) => JSON.stringify({ id, text: `Passage ${id}.` }));
  await knowledge.ingest({ collection: "a", file: "rows.jsonl", bytes: Buffer.from(rows.join("\n")) });
  await eventually(async () => expect((await knowledge.collections()).items).toMatchObject([{ embedded: 500 }]));
  expect(times).toHaveLength(16);
  for (const [index, time] of times.slice(5).entries()) expect(time - times[index]).toBeGreaterThanOrEqual(60_000);
});
