import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const HOOK_SECRET = "opens-only-this-fixture";

/** Leaves one of each thing that users store. Gives the paths that show them, and the facts that a test needs to go on. */
export async function populate(server) {
  const { post, get } = server;
  const start = (flow, input, wait = true, headers = {}) => post(`/flows/${flow}/runs`, { input, wait }, headers);

  const file = await post(
    "/files?name=receipt.bin",
    Uint8Array.from({ length: 256 }, (_, byte) => byte),
  );
  const text = "A large payload, 很大的消息。".repeat(1000);
  const finished = await start("archive", { text, file }, true, { "idempotency-key": "archive-1" });
  const waiting = await start("refund", { items: ["tea", "lamp"] });
  const sleeping = await post("/flows/remind/runs", { input: { what: "the milk" }, wait: true, timeout: "1s" });
  assert.deepEqual(
    [finished, waiting, sleeping].map(({ status }) => status),
    ["succeeded", "waiting", "running"],
  );
  await post("/messages", { topic: "price.lost", payload: { item: "kettle" }, metadata: { tenant: "north" } });
  const { key } = await post("/keys", { name: "worker", agents: ["packer"] });
  const [letter] = (await get("/dead-letters")).items;

  const runs = [finished, waiting, sleeping];
  const { messages } = await get(`/traces/${finished.trace_id}`);
  const large = messages.find((message) => message.payload_ref).payload_ref.hash;
  return {
    facts: {
      finished: finished.run_id,
      waiting: waiting.run_id,
      sleeping: sleeping.run_id,
      dead_letter: letter.id,
      agent_key: key,
      payloads: [file.$file, large],
    },
    paths: [
      "/runs",
      ...runs.flatMap(({ run_id, trace_id }) => [`/runs/${run_id}`, `/traces/${trace_id}`]),
      "/approvals",
      "/dead-letters",
      `/dead-letters/${letter.id}`,
      "/keys",
    ],
  };
}

/** For a release that has knowledge, publishing, triggers and scopes. */
export async function populateServed({ post, hook, folder }) {
  const notes = "# Returns\n\nA refund takes five days.\n\n# 退货\n\n三十天内可以退货。\n";
  await post("/collections/notes/files?name=returns.md", new TextEncoder().encode(notes));
  await post("/flows/lookup/publish", { note: "The first edition" });
  const flow = join(folder, "flows/lookup.yaml");
  writeFileSync(flow, readFileSync(flow, "utf8").replace("edition: published", "edition: draft"));
  const delivered = await hook(
    "lookup",
    { query: "退货" },
    { "x-webhook-secret": HOOK_SECRET, "idempotency-key": "delivery-1" },
  );
  const { key } = await post("/keys", { name: "shop", scopes: ["run"], flows: ["lookup"], rate: "600/m" });
  return {
    facts: { delivered, caller_key: key },
    paths: [
      "/collections",
      "/collections/notes/documents",
      "/collections/notes/passages?source=returns.md",
      "/publications",
      "/flows/lookup/versions",
      "/audit",
    ],
  };
}
