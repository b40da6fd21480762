import { type MessagePort, workerData } from "node:worker_threads";
import { Interpreter } from "./interpreter.ts";
import type { Task, WorkerMessage } from "./protocol.ts";

const port: MessagePort = workerData;
const send = (message: WorkerMessage) => port.postMessage(message);

const interpreter = await Interpreter.create((text) => send({ type: "log", text }));

port.on("message", (task: Task) => {
  const outcome = interpreter.run(task);
  send({ type: "done", outcome, spent: interpreter.spent });
  // After the answer, so that no job waits for it.
  interpreter.reset();
});
send({ type: "ready" });
