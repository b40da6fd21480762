import tailwindcss from "@tailwindcss/vite";
import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// In development the page comes from Vite and everything else from `signalbox serve`.
const server = process.env.SIGNALBOX_DEV_SERVER ?? "http://127.0.0.1:4400";

export default defineConfig({
  root: "web",
  plugins: [react(), tailwindcss()],
  build: { outDir: "../dist/web", emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 1500 },
  server: {
    host: "127.0.0.1",
    proxy: { "/trpc": { target: server, ws: true }, "/api": { target: server }, "^/.*[?&]token=": { target: server } },
  },
});
