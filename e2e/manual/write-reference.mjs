// Writes the manual's reference tables from the schemas: `npm run docs`.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "vite";

const vite = await createServer({
  configFile: false,
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
});
const { withTables } = await vite.ssrLoadModule("/e2e/manual/reference.ts");
await vite.close();

for (const name of readdirSync("docs").filter((name) => name.endsWith(".md"))) {
  const page = readFileSync(`docs/${name}`, "utf8");
  const fresh = withTables(page);
  if (fresh !== page) writeFileSync(`docs/${name}`, fresh);
}
