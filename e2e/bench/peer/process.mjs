// Holds one LangGraph graph. It times its own runs, so talking to the benchmark costs it nothing.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { setMaxListeners } from "node:events";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { PAYLOAD, timed } from "../work.mjs";
import { GRAPHS } from "./graphs.mjs";

const [file, shape, size] = process.argv.slice(2);

// Parallel nodes all listen to one signal, which Node would warn of at every run.
setMaxListeners(0);

let echoes = 0;
const { graph, output, calls } = GRAPHS[shape](Number(size), (payload) => {
  echoes++;
  return payload;
});
const checkpointer = SqliteSaver.fromConnString(file);
const compiled = graph.compile({ checkpointer });
const run = () =>
  compiled.invoke({ payload: PAYLOAD }, { configurable: { thread_id: randomUUID() }, recursionLimit: calls + 1 });

process.on("message", async (load) => {
  echoes = 0;
  const { ms, results } = await timed(load, run);
  for (const { payload } of results) assert.deepEqual(payload, output);
  assert.equal(echoes, calls * results.length);
  process.send(ms);
});

// The first read makes the checkpointer's tables.
await checkpointer.getTuple({ configurable: { thread_id: "none" } });
process.send("ready");
