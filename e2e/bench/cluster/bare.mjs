// Bare BullMQ, with one commit to PostgreSQL for each job: `worker` takes the jobs, and `producer` adds them.
import { createPostgresBackend, Queue, Worker } from "bullmq";
import pg from "pg";
import { PAYLOAD } from "../work.mjs";

const { SIGNALBOX_DATABASE_URL: connectionString, SIGNALBOX_REDIS_URL: url } = process.env;
const [role, concurrency] = process.argv.slice(2);

// The queue is set up as Signalbox sets it up, so neither waits for the disk in it.
const connection = url ? { url } : { connectionString, migrate: true, options: "-c synchronous_commit=off" };
const backend = url ? undefined : createPostgresBackend;

if (role === "worker") {
  const pool = new pg.Pool({ connectionString, max: Number(concurrency) });
  await pool.query("create table if not exists done (id text primary key, payload text not null)");
  let done = 0;
  const commit = async ({ id, data }) => {
    await pool.query({
      name: "done",
      text: "insert into done values ($1, $2)",
      values: [id, JSON.stringify(data.payload)],
    });
    if (++done % data.of === 0) process.send("finished");
  };
  await new Worker("bare", commit, { connection, concurrency: Number(concurrency) }, backend).waitUntilReady();
} else {
  const queue = new Queue("bare", { connection }, backend);
  await queue.waitUntilReady();
  process.on("message", async (count) => {
    const job = { name: "echo", data: { payload: PAYLOAD, of: count }, opts: { removeOnComplete: true } };
    for (let added = 0; added < count; added += 100) await queue.addBulk(Array(100).fill(job));
  });
}
process.send("ready");
