import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { tempFolder } from "../../../server/src/testing/folder.ts";
import { TOKEN } from "../../../server/src/testing/process.ts";
import { withRemotes } from "../../../server/src/testing/remote.ts";

const SDK = join(import.meta.dirname, "..");
const PROGRAM = `import { agent, Client, connect, tool } from "@signalbox/sdk";
const shout = agent<{ text: string }>({ name: "a", consumes: ["shout"] }, async ({ payload }, context) =>
  context.span("loud", (inner) => inner.reply({ payload: payload.text.toUpperCase() })),
);
// @ts-expect-error A tool's context has no reply.
const wrong = tool({ name: "t" }, (_, context) => context.reply({}));
const link = await connect({ agents: [shout], tools: [wrong] });
console.log((await new Client().sendAndWait<string>("shout", { text: "hi" })).payload.trim());
await link.close();
`;

test("plain npm installs it by path, with its types, and a program that closes its link ends", async () => {
  const server = await withRemotes();
  const cwd = tempFolder({ "package.json": '{ "type": "module" }', "main.ts": PROGRAM });
  const env = { ...process.env, SIGNALBOX_URL: server.local, SIGNALBOX_KEY: server.key, SIGNALBOX_TOKEN: TOKEN };
  const run = (command, ...args) => promisify(execFile)(command, args, { cwd, env });
  await run("npm", "install", "--offline", "--no-audit", "--no-fund", SDK);
  await run(join(SDK, "node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2023", "main.ts");
  expect((await run(process.execPath, "main.js")).stdout).toBe("HI\n");
});
