import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

/** The browser tests' helpers are TypeScript, which Node 20 does not load by itself. */
const load = async (file) => (await runnerImport(fileURLToPath(new URL(`../support/${file}`, import.meta.url)))).module;

export const { Server } = await load("server.ts");
export const { largeFlow } = await load("large-flow.ts");
