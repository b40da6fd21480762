import { agent, Client, connect } from "@signalbox/sdk";

const shout = agent({ name: "shout" }, ({ payload }) => String(payload).toUpperCase());
const link = await connect({ agents: [shout] });
console.log((await new Client().run("greet", "hello")).output);
await link.close();
