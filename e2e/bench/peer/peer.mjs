import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

/** Starts LangGraph in a process of its own, with one graph of `graphs.mjs` and a database file. */
export async function startPeer(bench, shape, size) {
  const database = join(bench.newFolder(), "checkpoints.db");
  // It inherits no variable, so none can turn LangSmith's tracing on.
  const env = { LANGSMITH_TRACING: "false" };
  const child = fork(new URL("process.mjs", import.meta.url), [database, shape, size], { env });
  const ended = bench.adopt(child);
  const answer = async () => {
    const [value] = await Promise.race([once(child, "message"), ended.then(() => [])]);
    if (value === undefined) throw new Error("LangGraph's process ended.");
    return value;
  };
  await answer();
  return {
    database,
    /** Runs the graph, checks the results, and gives the milliseconds. */
    time(load = {}) {
      child.send(load);
      return answer();
    },
  };
}
