import { postFromOutside } from "../runtime/post/from-outside.ts";
import { writeFiles } from "./folder.ts";
import { testRuntime } from "./runtime.ts";

/** An agent in code that notes each message in `heard`. `body` is that of its handler, and may wait for `gate`. */
export const listener = (name, consumes, body = "return message.payload", rest = "") => ({
  [`agents/${name}.ts`]: `export default { consumes: ${JSON.stringify(consumes)}, ${rest}
    async handle(message, context) { const { heard, gate } = globalThis.post; heard.push({ by: "${name}", ...message }); ${body} } };`,
});

export const routesFile = (routes, topics) => ({ "routes/main.yaml": JSON.stringify({ routes, topics }) });

export async function postOffice(filesOrFolder, options) {
  const heard = [];
  let open: (value?: unknown) => void;
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  globalThis.post = { heard, gate };
  const harness = await testRuntime(filesOrFolder, options);
  const { runtime, project, folder } = harness;
  return {
    ...harness,
    heard,
    open,
    send: async (topic, payload = {}, rest = {}) =>
      (await postFromOutside(runtime, { topic, payload, ...rest })).message,
    async ask(topic, payload = {}, rest = {}) {
      const { message, fate } = await postFromOutside(runtime, { topic, payload, ...rest }, { waitMs: 50_000 });
      return { request: message, ...fate };
    },
    letters: async () => (await runtime.deadLetters.list({ limit: 1000 })).items,
    async edit(files) {
      writeFiles(folder, files);
      await project.rescan();
    },
  };
}
