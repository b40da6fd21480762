import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import react from "@vitejs/plugin-react";
import { build, preview } from "vite";

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Builds the bare page for production from the designer's own copies of React and React Flow, and serves it. */
export async function serveBarePage() {
  const outDir = mkdtempSync(join(tmpdir(), "signalbox-bare-"));
  const alias = Object.fromEntries(
    ["@xyflow/react", "react-dom", "react"].map((name) => [name, pathOf(`../../web/node_modules/${name}`)]),
  );
  const config = {
    configFile: false,
    root: pathOf("bare"),
    logLevel: "error",
    plugins: [react()],
    resolve: { alias },
    build: { outDir, emptyOutDir: true },
  };
  // Vite sets this to "development" once it has loaded a module for Node, and would then build React's slow variant.
  process.env.NODE_ENV = "production";
  await build(config);
  const server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
  return {
    address: server.resolvedUrls.local[0],
    /** Gives it the flow's graph, on a canvas of this size. */
    show({ layout, edges }, size) {
      const card = { width: 176, height: 56, sourcePosition: "right", targetPosition: "left" };
      const graph = {
        size,
        nodes: Object.entries(layout).map(([id, [x, y]]) => ({ id, position: { x, y }, data: { label: id }, ...card })),
        edges: edges.map(([source, target]) => ({ id: `${source}-${target}`, source, target })),
      };
      writeFileSync(join(outDir, "graph.json"), JSON.stringify(graph));
    },
    async close() {
      await server.close();
      rmSync(outDir, { recursive: true, force: true });
    },
  };
}
