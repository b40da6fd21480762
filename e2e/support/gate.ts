import type { Server } from "./server.ts";

const AGENT = `
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

export default {
  async handle(message, context) {
    while (!existsSync(FLAG)) await sleep(20, undefined, { signal: context.signal });
    return message.payload;
  },
};
`;

/** Adds the agent `gate`, which holds its payload until the returned function is called. No test then races a clock. */
export function addGate(server: Server) {
  server.write("agents/gate.ts", AGENT.replace("FLAG", JSON.stringify(`${server.folder}/gate-open`)));
  return () => server.write("gate-open", "");
}
