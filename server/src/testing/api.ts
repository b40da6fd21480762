import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { onTestFinished } from "vitest";
import { Access } from "../api/access.ts";
import { createServer } from "../api/server.ts";
import { FlowLibrary } from "../project/flow-library.ts";
import { tempFolder } from "./folder.ts";
import { TOKEN } from "./process.ts";
import { testRuntime } from "./runtime.ts";

/** The real server on a port, in this process. `routes` is Fastify's own table. */
export async function testApi(filesOrFolder, options?) {
  const opened = await testRuntime(filesOrFolder, options);
  const { project, runtime } = opened;
  const routes = [];
  // Fastify announces an instance before any route is added to it.
  const listen = ({ fastify }) => fastify.addHook("onRoute", (route) => void routes.push(route));
  subscribe("fastify.initialization", listen);
  const services = { project, runtime, flows: new FlowLibrary(project) };
  const webRoot = tempFolder({ "index.html": "<!doctype html>", "assets/app.js": "" });
  const app = await createServer(services, new Access(TOKEN, "127.0.0.1", () => undefined), webRoot);
  unsubscribe("fastify.initialization", listen);
  const local = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => {
    app.server.closeAllConnections();
    return app.close();
  });

  function as(key) {
    const send = (method, path, body?, headers = {}) =>
      fetch(local + path, {
        method,
        body: typeof body === "string" ? body : JSON.stringify(body),
        headers: { ...(key && { authorization: `Bearer ${key}` }), "content-type": "application/json", ...headers },
        redirect: "manual",
      });
    const read = async (response) => ({
      status: response.status,
      headers: response.headers,
      body: await response.json(),
    });
    return {
      key,
      send,
      api: async (method, path, body?, headers?) => read(await send(method, `/api/v1${path}`, body, headers)),
      query: async (path) => read(await send("GET", `/trpc/${path}`)),
      mutate: async (path, input) => read(await send("POST", `/trpc/${path}`, input)),
    };
  }

  const owner = as(TOKEN);
  return {
    ...opened,
    local,
    routes,
    owner,
    as,
    /** Makes a key, and gives a client that sends it. */
    async keyed(name, allows) {
      const { body } = await owner.api("POST", "/keys", { name, ...allows });
      if (!body.key) throw new Error(body.error.message);
      return as(body.key);
    },
  };
}
