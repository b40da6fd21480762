import { expect, test } from "vitest";
import { mockServer } from "../network/testing/mock-server.ts";
import { testRuntime } from "../testing/runtime.ts";
import { receiver } from "./testing/receiver.ts";

test.each([false, true])("retrieval and its embedding follow the conventions, with content: %s", async (content) => {
  const collector = await receiver();
  const server = await mockServer((_, response) =>
    response.end(JSON.stringify({ data: [{ embedding: [1, 0] }], usage: { prompt_tokens: 7 } })),
  );
  const models = { e: { type: "embedding", base_url: server.url, model: "mini" } };
  const { runtime, run, close } = await testRuntime({
    "signalbox.yaml": JSON.stringify({ models, telemetry: { endpoint: collector.url, content } }),
    "flows/f.yaml": "workflow: f\nsteps: [{ id: s, target: retrieve, with: { collections: a, query: PRIVATE cat } }]",
  });
  await runtime.gateway.services.knowledge.ingest({ collection: "a", file: "a.txt", bytes: Buffer.from("A cat.") });
  const [{ id, score }] = (await run("f")).output.documents;
  await close();

  const { attributes } = collector.named("retrieval");
  expect(attributes).toMatchObject({ "gen_ai.operation.name": "retrieval", "signalbox.step": "s" });
  expect([attributes["gen_ai.retrieval.query.text"], attributes["gen_ai.retrieval.documents"]]).toEqual(
    content ? ["PRIVATE cat", JSON.stringify([{ id, score }])] : [undefined, undefined],
  );
  expect(JSON.stringify(collector.spans).includes("PRIVATE")).toBe(content);
  expect(collector.named("keyword search in a").attributes["gen_ai.data_source.id"]).toBe("a");
  expect(collector.named("embeddings mini")).toMatchObject({
    kind: 3,
    attributes: {
      "gen_ai.operation.name": "embeddings",
      "gen_ai.request.model": "mini",
      "gen_ai.usage.input_tokens": 7,
    },
  });
});
