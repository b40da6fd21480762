import { parentPort } from "node:worker_threads";
import { messageOf } from "@signalbox/shared/language/errors";
import type { JsonObject } from "@signalbox/shared/language/json";
import Sqlite from "better-sqlite3";
import { LRUCache } from "lru-cache";
import type { Statement } from "../../store/database.ts";
import { PreparedFile, type Slice } from "../prepared-file.ts";

let prepared: PreparedFile | undefined;
let connection: Sqlite.Database | undefined;
let hasVectors = false;
const statements = new LRUCache<string, Sqlite.Statement>({
  max: 100,
  memoMethod: (sql) => (connection as Sqlite.Database).prepare(sql),
});

const tasks = {
  async read(collection: string, file: string, bytes: Uint8Array, metadata: JsonObject) {
    const { readDocuments } = await import("../reading/read.ts");
    const { documents = [], warnings = [], error } = await readDocuments(file, bytes);
    prepared = new PreparedFile(collection, file, documents, metadata);
    const passages = documents.reduce((sum, document) => sum + document.passages.length, 0);
    return { error, warnings, documents: documents.length, passages };
  },
  heads: (from: number, to: number) => (prepared as PreparedFile).heads(from, to),
  passages: (slices: Slice[]) => slices.map((slice) => (prepared as PreparedFile).passages(slice)),

  async select(file: string, { sql, parameters }: Statement) {
    connection ??= new Sqlite(file, { readonly: true });
    if (!hasVectors && sql.includes("vec_distance_")) {
      (await import("sqlite-vec")).load(connection);
      hasVectors = true;
    }
    return statements.memo(sql).all(parameters);
  },
};

export type Tasks = typeof tasks;

parentPort?.on("message", async ({ task, args }: { task: keyof Tasks; args: unknown[] }) => {
  try {
    parentPort?.postMessage({ result: await Reflect.apply(tasks[task], undefined, args) });
  } catch (thrown) {
    parentPort?.postMessage({ error: messageOf(thrown) });
  }
});
