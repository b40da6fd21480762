import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";

export const DEPTH = 10;

export const rowsOf = (file) =>
  readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => JSON.parse(line));

/** The folder, or each folder in it, that has `candidates.jsonl` ({ id, text }) and `queries.jsonl` ({ query, positives }). */
export function readSets(folder) {
  const folders = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
  const sets = folders
    .filter((one) => existsSync(join(one, "candidates.jsonl")))
    .map((one) => ({
      name: basename(one),
      file: join(one, "candidates.jsonl"),
      candidates: rowsOf(join(one, "candidates.jsonl")),
      queries: rowsOf(join(one, "queries.jsonl")).filter(({ positives }) => positives.length > 0),
    }));
  assert.ok(sets.length > 0, `${folder} has no candidates.jsonl, nor has any folder in it.`);
  return sets;
}

const gain = (grades) => grades.slice(0, DEPTH).reduce((sum, grade, at) => sum + grade / Math.log2(at + 2), 0);

/** The mean nDCG@10, with linear gain. `search` gives the ids of candidates, best first. */
export async function ndcg({ queries }, search) {
  let total = 0;
  for (const { query, positives } of queries) {
    const grades = new Map(positives.map(({ id, score }) => [String(id), score]));
    const found = [...new Set((await search(query)).map(String))];
    total +=
      gain(found.map((id) => grades.get(id) ?? 0)) / gain([...grades.values()].sort((one, other) => other - one));
  }
  return total / queries.length;
}
