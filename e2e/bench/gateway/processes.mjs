import { fork } from "node:child_process";
import { once } from "node:events";
import { apiClient } from "../signalbox/client.mjs";

async function start(bench, file, args = [], env = {}) {
  const child = fork(new URL(file, import.meta.url), args, { env: { ...process.env, ...env } });
  const died = bench.adopt(child).then(() => undefined);
  async function hear() {
    const heard = await Promise.race([once(child, "message"), died]);
    if (!heard) throw new Error(`${file} has ended.`);
    return heard[0];
  }
  const ask = (order) => {
    child.send(order);
    return hear();
  };
  return { pid: child.pid, greeting: await hear(), ask };
}

/** Gives a function that starts an instance of the echo agent. */
export async function echoAgents(bench, server) {
  const { key } = await server.api("POST", "/keys", { name: "remote_echo" });
  return (...args) => start(bench, "echo-agent.mjs", args, { SIGNALBOX_URL: server.address, SIGNALBOX_KEY: key });
}

export async function startRelay(bench) {
  const { pid, greeting: address } = await start(bench, "relay.mjs");
  await start(bench, "relay.mjs", [address]);
  return { pid, api: apiClient(address, "none") };
}
