import { agent, connect } from "../../sdk/typescript/dist/index.js";

process.on("disconnect", () => process.exit());
const desk = agent({ name: "remote_desk", consumes: ["order.*"] }, async ({ payload }) => {
  const response = await fetch(`${process.env.SOAK_WORLD}/effect`, { method: "POST", body: JSON.stringify(payload) });
  return response.json();
});
await connect({ agents: [desk] });
process.send("ready");
