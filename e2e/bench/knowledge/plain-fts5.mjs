import Sqlite from "better-sqlite3";
import { DEPTH } from "./sets.mjs";

function tokensOf(text) {
  const runs = text.toLowerCase().match(/\p{sc=Han}+|[[\p{L}\p{N}]--\p{sc=Han}]+/gv) ?? [];
  return runs.flatMap((run) =>
    /\p{sc=Han}/u.test(run) ? [...run].flatMap((one, at, all) => (all[at + 1] ? [one, one + all[at + 1]] : one)) : run,
  );
}

/** The baseline: FTS5's own BM25, with its Porter stemmer, and Chinese as characters and bigrams. Gives its search. */
export function plainFts5(file, candidates, leftOut = new Set()) {
  const database = new Sqlite(file);
  database.exec("create virtual table plain using fts5(tokens, tokenize = 'porter unicode61')");
  const insert = database.prepare("insert into plain (rowid, tokens) values (?, ?)");
  database.transaction(() => {
    for (const [at, { text }] of candidates.entries()) insert.run(BigInt(at), tokensOf(text).join(" "));
  })();
  // It ranks as `order by rank` does, and is quicker.
  const select = database
    .prepare(`select rowid from plain where plain match ? order by bm25(plain) limit ${DEPTH}`)
    .pluck();
  return (query) => {
    const anyToken = [...new Set(tokensOf(query))]
      .filter((token) => !leftOut.has(token))
      .map((token) => `"${token}"`)
      .join(" OR ");
    return anyToken ? select.all(anyToken).map((at) => candidates[at].id) : [];
  };
}
