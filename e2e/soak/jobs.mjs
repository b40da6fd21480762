// Each job is given a name that no other has, and throws unless all that it started ends as it should.
import assert from "node:assert/strict";
import { randomBytes, randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { glance, viewOverSse } from "./viewers.mjs";

const ENDS = ["succeeded", "failed", "cancelled"];
const ITEMS = [0, 1, 2, 3, 4, 5];
const LARGE_CHARACTERS = 200_000;
const DOCUMENTS = 10;

async function until(read, isDone) {
  for (;;) {
    await sleep(2000);
    const value = await read();
    if (isDone(value)) return value;
  }
}

const reportWhen = (site, { run_id }, statuses) =>
  until(
    () => site.api("GET", `/runs/${run_id}`),
    ({ status }) => statuses.includes(status),
  );

function checkCalls(site, job, calls) {
  for (const call of calls) assert.ok(site.ledger.wasAnswered(`${job}/${call}`), `The call ${call} was never made.`);
}

async function checkEnd(site, job, run, { status = "succeeded", output, calls = [] }) {
  site.ledger.count("runs accepted");
  const report = await reportWhen(site, run, ENDS);
  assert.equal(report.status, status, `It is ${report.status}: ${report.error?.message}`);
  if (status === "succeeded") assert.deepEqual(report.output, output);
  checkCalls(site, job, calls);
}

/** A job that starts a flow. One run in five is viewed over SSE, one over a WebSocket, and one only glanced at. */
const running = (flow, plan) => async (site, job, designer) => {
  const { input, meanwhile, ...expected } = plan(job, site);
  const run = await site.api("POST", `/flows/${flow}/runs`, { input: { job, ...input } }, { "idempotency-key": job });
  const view = [viewOverSse, glance, () => designer.view(run)][randomInt(5)];
  await Promise.all([view?.(site, run), meanwhile?.(run), checkEnd(site, job, run, expected)]);
};

async function approve(site, run, answer) {
  await reportWhen(site, run, ["waiting"]);
  await sleep(randomInt(10_000));
  const { items } = await site.api("GET", `/approvals?run_id=${run.run_id}`);
  assert.equal(items.length, 1, "Its question is not in the Inbox once.");
  // An answer whose acknowledgement was lost in a kill is a conflict when it is sent again.
  const { status } = await site.insist("POST", `/api/v1/approvals/${items[0].id}`, answer);
  assert.ok(status < 300 || status === 409, `Its answer got ${status}.`);
}

/** Sends a message once, since it has no idempotency key. One that was not acknowledged is not owed a delivery. */
async function send(site, topic, payload) {
  const answer = await site.attempt("POST", "/api/v1/messages", { topic, payload, from: payload.job });
  if (!answer) return undefined;
  assert.equal(answer.status, 202);
  site.ledger.count("messages accepted");
  const fate = await until(
    () => site.api("GET", `/messages/${answer.body.id}/reply`),
    ({ status }) => status !== "pending",
  );
  return { ...answer.body, fate };
}

export function ingest(site, number, edition) {
  const text = `# Note ${number}\n\n${`The lamp of edition ${edition} has a warranty of ${number} years. `.repeat(40)}`;
  return site.api("POST", `/collections/notes/files?name=${number}.md`, Buffer.from(text));
}

export async function prepare(site) {
  for (let number = 0; number < DOCUMENTS; number++) await ingest(site, number, "one");
  for (const flow of ["hook", "tick", "nested"]) await site.api("POST", `/flows/${flow}/publish`, {});
}

export const JOBS = {
  chain: running("chain", (job) => ({ output: job, calls: ["first", "second"] })),
  fan: running("fan", (job) => ({ output: ITEMS.map((item) => `${job}/${item}`).join(" "), calls: ["quick"] })),
  loop: running("loop", () => ({ output: 3, calls: [1, 2, 3] })),
  timer: running("timer", (job) => ({ input: { seconds: randomInt(1, 20) }, output: job, calls: ["before", "after"] })),
  cancelled: running("timer", (_, site) => ({
    input: { seconds: 3600 },
    status: "cancelled",
    meanwhile: (run) => sleep(randomInt(8000)).then(() => site.api("POST", `/runs/${run.run_id}/cancel`, {})),
  })),
  approved: running("approval", (job, site) => ({
    output: job,
    calls: ["before", "after"],
    meanwhile: (run) => approve(site, run, { approve: true, payload: { answer: job } }),
  })),
  refused: running("approval", (_, site) => ({
    status: "failed",
    meanwhile: (run) => approve(site, run, { approve: false }),
  })),
  retry: running("retry", () => ({ output: "spare", calls: ["flaky"] })),
  nested: running("nested", (job) => ({ output: [`${job}/a`, `${job}/b`], calls: ["a/second", "b/second"] })),
  large: running("large", () => ({
    input: { text: randomBytes(LARGE_CHARACTERS / 2).toString("hex") },
    output: LARGE_CHARACTERS + 1,
    calls: ["after"],
  })),
  chat: running("chat", (job) => ({
    input: { conversation: `visitor-${randomInt(5)}` },
    output: job,
    calls: ["plan", "tool", "answer"],
  })),
  lookup: running("lookup", () => ({ output: 3, calls: ["after"] })),
  relay: running("relay", (job) => ({ output: `${job}/routed`, calls: ["direct", "routed"] })),
  async webhook(site, job) {
    const headers = { "content-type": "application/json", "x-webhook-secret": site.token, "idempotency-key": job };
    const deliver = () => site.insist("POST", "/webhooks/hook", { job }, headers);
    const [first, again] = [await deliver(), await deliver()];
    assert.equal(first.status, 202);
    assert.equal(again.body.run_id, first.body.run_id, "A repeated delivery started another run.");
    await checkEnd(site, job, first.body, { output: job, calls: ["after"] });
  },
  async messageToAgent(site, job) {
    const sent = await send(site, `order.${job}`, { job, key: job });
    if (sent) assert.equal(sent.fate.payload?.key, job, JSON.stringify(sent.fate));
  },
  async messageToFlow(site, job) {
    const sent = await send(site, `job.${job}`, { job });
    if (sent) assert.equal(sent.fate.payload, job, JSON.stringify(sent.fate));
  },
  async deadLetter(site, job) {
    const sent = await send(site, `nowhere.${job}`, { job });
    if (!sent) return;
    const { items } = await site.api("GET", `/dead-letters?trace_id=${sent.trace_id}`);
    assert.equal(items.length, 1, "It is not a dead letter once.");
    await site.api("POST", "/dead-letters/discard", { ids: [items[0].id] });
  },
  /** An author at work: a flow whose text, agent and code are new each time, and a document in a new edition. */
  async edit(site, job) {
    if (randomInt(4) > 0) return;
    const agents = { [job]: { kind: "code", rate: "100/s", with: { source: `return "${job}"` } } };
    site.write("flows/draft.yaml", JSON.stringify({ workflow: "draft", agents, steps: [{ id: job, target: job }] }));
    await ingest(site, randomInt(DOCUMENTS), job);
    const run = await site.api("POST", "/flows/draft/runs", {}, { "idempotency-key": job });
    site.ledger.count("runs accepted");
    assert.equal((await reportWhen(site, run, ENDS)).status, "succeeded");
  },
};
