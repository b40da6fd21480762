import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";

// Node 20 has no WebSocket, so the server's own is borrowed.
const { WebSocket } = createRequire(new URL("../../server/package.json", import.meta.url))("ws");

/** The lines of a stream of server-sent events, until it ends or breaks. */
async function* linesOf(site, path, options) {
  const response = await site.open(`/api/v1${path}`, options);
  if (!response) return;
  assert.equal(response.statusCode, 200, `${path} answered ${response.statusCode}.`);
  try {
    let rest = "";
    for await (const piece of response.setEncoding("utf8")) {
      const lines = (rest + piece).split("\n");
      rest = lines.pop();
      yield* lines;
    }
  } catch {
    // The server was killed, or the viewer has left.
  }
}

/** Follows a run to its end across kills, and checks that each event comes once and in order. */
export async function viewOverSse(site, { run_id }) {
  for (let last = 0; ; await sleep(500))
    for await (const line of linesOf(site, `/runs/${run_id}/events`, { headers: { "last-event-id": String(last) } })) {
      if (line.startsWith("id:")) assert.equal(Number(line.slice(3)), ++last, "A stream skipped or repeated an event.");
      if (line === "event: tokens") site.ledger.count("pieces of streamed text seen");
      if (line === "event: report") return site.ledger.count("runs viewed over SSE");
    }
}

/** Opens a run's stream, and walks away from it. */
export async function glance(site, { run_id }) {
  for await (const _ of linesOf(site, `/runs/${run_id}/events`, { signal: AbortSignal.timeout(300) }));
}

export async function listenToTopics(site, signal) {
  for (; !signal.aborted; await sleep(500))
    for await (const line of linesOf(site, "/messages/stream?topic=order.*", { signal }))
      if (line === "event: message") site.ledger.count("messages heard by a listener");
}

/** A designer's socket, which subscribes again after each loss. */
export class Designer {
  #subscriptions = new Map();
  #lastId = 0;
  #socket;
  #isClosed = false;

  constructor(site) {
    this.site = site;
    this.#connect();
    for (const path of ["health.summary", "project.changes"]) this.#subscribe(path, () => undefined);
  }

  /** Follows a run to its end across kills, and checks that each event comes once and in order. */
  async view({ journal_id, run_id }) {
    let last = 0;
    const stops = [this.#subscribe("runs.tokens", () => ({ journal_id }))];
    await new Promise((resolve, reject) => {
      const input = () => ({ journal_id, lastEventId: String(last) });
      const hear = ({ result, error }) => {
        if (error) return reject(new Error(error.message));
        if (result.type === "stopped") return resolve();
        if (!result.id) return;
        const events = result.data.data.events;
        last += events.length;
        if (Number(result.id) !== last) reject(new Error(`A socket skipped or repeated an event of ${run_id}.`));
      };
      stops.push(this.#subscribe("runs.events", input, hear));
    }).finally(() => stops.map((stop) => stop()));
    assert.ok(last > 0, "A socket gave no events.");
    this.site.ledger.count("runs viewed over a WebSocket");
  }

  close() {
    this.#isClosed = true;
    this.#socket.terminate();
  }

  #connect() {
    if (this.#isClosed) return;
    const { address, token } = this.site;
    this.#socket = new WebSocket(`${address.replace("http", "ws")}/trpc`, {
      headers: { authorization: `Bearer ${token}` },
    })
      .on("open", () => [...this.#subscriptions.values()].map(({ begin }) => begin()))
      .on("message", (data) => {
        if (String(data) === "PING") return this.#socket.send("PONG");
        const message = JSON.parse(data);
        this.#subscriptions.get(message.id)?.hear?.(message);
      })
      .on("error", () => {})
      .on("close", () => setTimeout(() => this.#connect(), 500));
  }

  #subscribe(path, input, hear) {
    const id = ++this.#lastId;
    const send = (message) =>
      this.#socket.readyState === WebSocket.OPEN && this.#socket.send(JSON.stringify({ id, ...message }));
    const begin = () => send({ method: "subscription", params: { path, input: input() } });
    this.#subscriptions.set(id, { begin, hear });
    begin();
    return () => {
      this.#subscriptions.delete(id);
      send({ method: "subscription.stop" });
    };
  }
}
