import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { serve } from "../signalbox/server.mjs";
import { DEPTH } from "./sets.mjs";

const BIN = fileURLToPath(new URL("../../../dist/signalbox.js", import.meta.url));
const COLLECTION = "bench";
export const RERANKED = 20;

const FLOWS = {
  reranked: [
    {
      id: "find",
      target: "retrieve",
      with: { collections: [COLLECTION], query: "{{ input.query }}", top_k: RERANKED },
      next: "order",
    },
    { id: "order", target: "rerank", timeout: "5m", with: { candidates: RERANKED, top_k: DEPTH } },
  ],
  bystander: [{ id: "note", target: "state", with: { key: "seen", set: 1 } }],
};

function sourcesOf({ documents, failed = [] }) {
  assert.deepEqual(failed, []);
  return documents.map(({ source }) => source);
}

/** The built `signalbox serve` on a new project with these models, and on SIGNALBOX_DATABASE_URL if that is set. */
export async function knowledgeServer(bench, models = {}) {
  const folder = bench.newFolder();
  mkdirSync(join(folder, "flows"));
  writeFileSync(join(folder, "signalbox.yaml"), JSON.stringify({ models }));
  for (const [workflow, steps] of Object.entries(FLOWS))
    writeFileSync(join(folder, "flows", `${workflow}.yaml`), JSON.stringify({ workflow, steps }));
  const { api, address, token, kill } = await serve(bench, folder);
  const run = async (flow, input) => {
    const report = await api("POST", `/flows/${flow}/runs`, { input, wait: true, timeout: "5m" });
    assert.equal(report.status, "succeeded", report.error?.message);
    return report.output;
  };
  return {
    kill,
    run,
    ingest: (file, collection = COLLECTION) =>
      promisify(execFile)(process.execPath, [BIN, "ingest", collection, file, "--project", folder]),
    async upload(body) {
      const request = { method: "POST", body, headers: { authorization: `Bearer ${token}` } };
      const response = await fetch(`${address}/api/v1/collections/${COLLECTION}/files?name=upload.jsonl`, request);
      assert.equal(response.status, 200, await response.text());
    },
    search: async (query, mode) =>
      sourcesOf(await api("POST", "/search", { collections: COLLECTION, query, mode, top_k: DEPTH })),
    rerank: async (query) => sourcesOf(await run("reranked", { query })),
  };
}
