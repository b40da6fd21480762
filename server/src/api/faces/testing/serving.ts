import { onTestFinished } from "vitest";
import { FlowLibrary } from "../../../project/flow-library.ts";
import { flowText, tempFolder } from "../../../testing/folder.ts";
import { testRuntime } from "../../../testing/runtime.ts";
import { Access } from "../../access.ts";
import { createServer } from "../../server.ts";

export const TOKEN = "the-token";

export const takes = (properties, required = Object.keys(properties)) => ({ type: "object", required, properties });
export const TEXT = { type: "string" };

export const ECHO = {
  input: takes({ message: TEXT }),
  steps: [{ id: "say", payload: { text: "Heard {{ input.message }}" } }],
};
export const FAILS = { steps: [{ id: "boom", target: "fail", with: { message: "Out of stock" } }] };
export const ASKS = {
  steps: [
    { id: "review", target: "human", with: { prompt: "Send it?" }, next: "send" },
    { id: "send", payload: { text: "Sent {{ payload.message }}" } },
  ],
};
export const chat = (step = {}, flow = {}, ...after) => ({
  input: takes({ message: TEXT }),
  stream: "reply",
  steps: [{ id: "reply", target: "llm", with: { prompt: "{{ input.message }}" }, ...step }, ...after],
  ...flow,
});

/** A real server in this process, on a folder that may already have been served. */
export async function serveFolder(folder, options) {
  const opened = await testRuntime(folder, options);
  const { project, runtime } = opened;
  const services = { project, runtime, flows: new FlowLibrary(project) };
  const app = await createServer(
    services,
    new Access(TOKEN, "127.0.0.1", () => undefined),
    tempFolder({ "assets/none": "" }),
  );
  const url = await app.listen({ host: "127.0.0.1", port: 0 });
  const closeApp = () => {
    const closed = app.close();
    app.server.closeAllConnections();
    return closed;
  };
  onTestFinished(closeApp);
  return {
    ...opened,
    url,
    runs: async () => (await runtime.store.runs.list({})).items,
    keyFor: async (grant) => (await runtime.gateway.keys.create(grant, async () => {})).key,
    async stop() {
      await runtime.drain(0);
      await closeApp();
      await opened.close();
    },
  };
}

/** Serves these flows, and publishes all but `draft`. */
export async function serving(flows, { model, files = {}, ...options } = {}) {
  const texts = Object.entries(flows).map(([name, { steps, ...rest }], index) => [
    `flows/${index}.yaml`,
    flowText(name, steps, rest),
  ]);
  const models = model && { models: { main: { base_url: `${model.url}/v1`, model: "test-model" } } };
  const server = await serveFolder(
    { ...Object.fromEntries(texts), "signalbox.yaml": JSON.stringify({ ...models }), ...files },
    options,
  );
  for (const name of Object.keys(flows))
    if (name !== "draft") await server.runtime.publications.publish(name, { by: "test" });
  return server;
}
