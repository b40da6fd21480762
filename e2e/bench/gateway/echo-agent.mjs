// An echo agent on the TypeScript SDK. Sent any message by its parent, it answers with how many different messages it has had.
import { agent, connect } from "../../../sdk/typescript/dist/index.js";

const seen = process.argv.includes("--count") ? new Set() : undefined;
const echo = agent({ name: "remote_echo", consumes: ["echo"], concurrency: 100 }, ({ id, payload }) => {
  seen?.add(id);
  return payload;
});
const link = await connect({ agents: [echo] });
process.on("message", async (order) => {
  if (order === "close") await link.close();
  process.send(seen?.size ?? 0);
});
process.send("ready");
