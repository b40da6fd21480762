import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { knowledgeServer, RERANKED } from "./knowledge-server.mjs";
import { plainFts5 } from "./plain-fts5.mjs";
import { ndcg } from "./sets.mjs";

async function scores(bench, set, models, sample) {
  const server = await knowledgeServer(bench, models);
  await server.ingest(set.file);
  const by = (mode) => ndcg(set, (query) => server.search(query, mode));
  const all = {
    keyword: await by("keyword"),
    vector: models.embedding && (await by("vector")),
    hybrid: models.embedding && (await by("hybrid")),
    unranked: models.rerank && (await ndcg(sample, server.search)),
    reranked: models.rerank && (await ndcg(sample, server.rerank)),
  };
  await server.kill();
  return all;
}

async function inNewDatabase(server, work) {
  const name = `bench_${randomUUID().slice(0, 8)}`;
  execFileSync("createdb", [`--maintenance-db=${server}`, name]);
  process.env.SIGNALBOX_DATABASE_URL = new URL(name, server).href;
  try {
    return await work();
  } finally {
    delete process.env.SIGNALBOX_DATABASE_URL;
    execFileSync("dropdb", [`--maintenance-db=${server}`, "--force", name]);
  }
}

export async function quality(bench, set, { models, postgres, rerankEvery }) {
  const sample = { queries: set.queries.filter((_, at) => at % rerankEvery === 0) };
  const plain = await ndcg(set, plainFts5(":memory:", set.candidates));
  const stores = { SQLite: await scores(bench, set, models, sample) };
  if (postgres) stores.PostgreSQL = await inNewDatabase(postgres, () => scores(bench, set, models, sample));
  return Object.entries(stores).flatMap(([store, { keyword, vector, hybrid, unranked, reranked }]) => {
    const row = (way, ours, otherName, other, target) =>
      ours === undefined
        ? []
        : {
            work: `nDCG@10, ${set.name}, ${way}, ${store}`,
            ours: ours.toFixed(4),
            other: `${otherName}: ${other.toFixed(4)}`,
            ratio: ours / other,
            ...target,
          };
    return [
      row("keywords", keyword, "plain FTS5", plain, { target: "no worse", met: keyword >= plain }),
      row("vectors", vector, "keywords", keyword),
      row("hybrid", hybrid, "keywords", keyword, { target: "better", met: hybrid > keyword }),
      row(`best ${RERANKED} reranked, ${sample.queries.length} queries`, reranked, "not reranked", unranked),
    ].flat();
  });
}
