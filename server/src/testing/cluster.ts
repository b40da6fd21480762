import { once } from "node:events";
import { expect, onTestFinished } from "vitest";
import { tempFolder } from "./folder.ts";
import { databaseUrlOf } from "./postgres.ts";
import { eventually, launch, outside, serve, TOKEN } from "./process.ts";

/** Tells the test of each call, and replies with what the test answers. `more` adds to what it exports. */
const reportingAgent = (url, more = "") => `export default {
  ${more}
  async handle({ id, payload }, { signal }) {
    const query = new URLSearchParams({ id, pid: process.pid, payload: JSON.stringify(payload) });
    return (await fetch("${url}/?" + query, { signal })).json();
  },
};`;

/** What the agents of a test call. A call that `answer` leaves open can be answered later, with its `reply`. */
export async function desk(answer = (call) => call.reply(call.payload)) {
  const calls = [];
  const { url } = await outside(({ url, json, response }) => {
    const query = new URL(url, "http://desk").searchParams;
    const call = {
      id: query.get("id"),
      pid: Number(query.get("pid")),
      payload: JSON.parse(query.get("payload")),
      at: performance.now(),
      isOpen: true,
      reply(value) {
        call.isOpen = false;
        json(value);
      },
    };
    response.on("close", () => {
      call.isOpen = false;
    });
    calls.push(call);
    answer(call);
  });
  return {
    calls,
    agent: (more?) => reportingAgent(url, more),
    open: () => calls.filter(({ isOpen }) => isOpen),
    nth: (count) => eventually(() => calls[count - 1] ?? Promise.reject(new Error(`There are ${calls.length} calls.`))),
  };
}

/** The events of a stream, as they come. */
export async function listenTo({ local }, path) {
  const controller = new AbortController();
  onTestFinished(() => controller.abort());
  const response = await fetch(`${local}/api/v1${path}`, {
    headers: { authorization: `Bearer ${TOKEN}` },
    signal: controller.signal,
  });
  const events = [];
  const read = async () => {
    let text = "";
    for await (const piece of response.body.pipeThrough(new TextDecoderStream())) {
      const blocks = (text + piece).split("\n\n");
      text = blocks.pop();
      for (const block of blocks) {
        const [, event, data] = /event: (.*)[\s\S]*data: (.*)/.exec(block) ?? [];
        if (event) events.push({ event, data: JSON.parse(data) });
      }
    }
  };
  read().catch(() => {});
  return events;
}

/** Real processes on one folder and one database. A worker can be given a folder of its own. */
export function cluster(files, { databaseUrl, redisUrl = "" } = {}) {
  const folder = tempFolder(files);
  const env = { SIGNALBOX_DATABASE_URL: databaseUrl ?? databaseUrlOf(folder), SIGNALBOX_REDIS_URL: redisUrl };
  const servers = [];
  const isListed = (process) =>
    Promise.all(
      servers
        .filter(({ child }) => child.exitCode === null && child.signalCode === null)
        .map((server) =>
          eventually(async () => {
            const { members } = (await server.api("GET", "/health")).body;
            expect(members).toContainEqual(expect.objectContaining(process));
          }),
        ),
    );
  return {
    folder,
    env,
    async server() {
      const server = await serve(folder, env);
      servers.push(server);
      const mutate = async (path, input) => {
        const response = await fetch(`${server.local}/trpc/${path}`, {
          method: "POST",
          headers: { authorization: `Bearer ${TOKEN}`, "content-type": "application/json" },
          body: JSON.stringify(input),
        });
        const { result, error } = await response.json();
        if (error) throw new Error(error.message);
        return result.data;
      };
      const reaches = (run, status) =>
        eventually(async () => {
          const report = await server.report(run);
          expect(report).toMatchObject({ status });
          return report;
        });
      return { ...server, mutate, reaches, pid: server.child.pid };
    },
    async worker(args = [], own = folder) {
      const worker = launch(["worker", "--json", "--project", own, ...args], { env });
      await Promise.race([
        once(worker.child.stdout, "data"),
        worker.ended.then(({ stderr }) => Promise.reject(new Error(stderr))),
      ]);
      const { id, pool } = JSON.parse(worker.output.stdout);
      await isListed({ id, pool });
      return { ...worker, pid: worker.child.pid };
    },
  };
}
