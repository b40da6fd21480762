// Each limit of docs/limits.md: `attempt` must work at `under`, and at `over` be refused or cut, with `cause`.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { createGzip } from "node:zlib";
import { zipSync } from "fflate";
import { connectAgents } from "./agent-socket.mjs";
import { docx, pdf } from "./documents.mjs";
import { chain, MIB, Refused, range } from "./subject.mjs";

const limit = (name, under, over, cause, attempt) => ({ name, under, over, cause, attempt });
const nested = (levels) => "[".repeat(levels) + "]".repeat(levels);
const ONE_STEP = { steps: [{ id: "a" }] };
const SIZE_OF_TEXT = { steps: [{ id: "a", payload: "{{ input.text.size }}" }] };
const code = (subject, source, rest) => subject.step({ target: "code", with: { source }, ...rest });

/** Has a flow call a server that answers with `handle`. */
async function fetching(subject, handle) {
  const server = createServer(handle);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}/0`;
  const flow = { output: "done", steps: [{ id: "a", target: "http", with: { url } }] };
  return subject.run(flow).finally(() => server.close().closeAllConnections());
}

async function webhook(subject, body, type) {
  const name = await subject.flow({
    ...ONE_STEP,
    output: 1,
    triggers: [{ webhook: { secret: "{{ secrets.HOOK }}", wait: "5m" } }],
  });
  await subject.post(`/flows/${name}/publish`, {});
  assert.equal(
    await subject.send("POST", `/webhooks/${name}`, body, { "x-webhook-secret": "open-sesame", "content-type": type }),
    1,
  );
}

const ingest = (subject, name, bytes) => subject.post(`/collections/notes/files?name=${name}`, Buffer.from(bytes));

async function retrieve(subject, settings) {
  await ingest(subject, "lamp.md", "A lamp has a warranty.");
  const found = await subject.step({ target: "retrieve", with: { collections: "notes", query: "lamp", ...settings } });
  assert.equal(found.documents.length, 1);
}

function bundle(count, bytes) {
  const text = (index) => `workflow: b${index}\nsteps: [{ id: a }]\n#${"x".repeat(bytes)}\n`;
  const files = range(count, (index) => [`flows/b${index}.yaml`, Buffer.from(text(index))]);
  return zipSync(Object.fromEntries(files), { level: 1 });
}

const flows = [
  limit("Bytes in a flow's file", 5 * MIB - 100, 100 * MIB, /5 MB/, (subject, bytes) =>
    subject.run(ONE_STEP, {}, `#${"x".repeat(bytes)}`),
  ),
  limit("Steps in a flow", 10_000, 100_000, /10,?000/, (subject, count) => subject.run({ steps: chain(count) })),
  limit("Nesting in a file", 95, 100_000, /100 levels/, (subject, levels) =>
    subject.run(ONE_STEP, {}, `x-deep: ${nested(levels)}`),
  ),
  limit("Levels of tenfold aliases", 5, 30, /200,?000/, (subject, levels) => {
    const lists = range(
      levels,
      (level) => `x-${level}: &a${level} [${range(10, () => (level ? `*a${level - 1}` : 0))}]`,
    );
    return subject.run(ONE_STEP, {}, lists.join("\n"));
  }),
  limit("Characters in an id", 100, 1_000_000, /100/, (subject, length) => subject.step({ id: "a".repeat(length) })),
  limit("Loops within loops", 100, 3000, /100/, (subject, depth) => {
    const tails = range(depth, (level) => ({
      id: `t${level}`,
      branch: [{ when: { field: "pass", gt: 5 }, next: `s${level}` }, { else: level ? `t${level - 1}` : "$end" }],
    }));
    return subject.run({ steps: [...chain(depth).map((step) => ({ next: `t${depth - 1}`, ...step })), ...tails] });
  }),
  limit("Files in a bundle", 500, 50_000, /500 files/, (subject, count) => subject.importBundle(bundle(count, 0))),
  limit("Bytes in each of a bundle's 100 files", 100_000, 4 * MIB, /10 MB/, (subject, bytes) =>
    subject.importBundle(bundle(100, bytes)),
  ),
];

const runs = [
  limit("Bytes in an input", 16 * MIB - 100, 200 * MIB, /16 MiB/, async (subject, bytes) =>
    assert.equal(await subject.run(SIZE_OF_TEXT, { text: "x".repeat(bytes) }), bytes),
  ),
  limit("Nesting in an input", 100, 1_000_000, /100 levels/, async (subject, levels) => {
    const report = await subject.post(
      `/flows/${await subject.flow(ONE_STEP)}/runs`,
      `{"wait":true,"input":${nested(levels)}}`,
    );
    assert.equal(JSON.stringify(report.output), nested(levels));
  }),
  limit("Bytes in an upload", 16 * MIB, 200 * MIB, /16 MiB/, async (subject, bytes) =>
    assert.equal((await subject.post("/files?name=a.bin", Buffer.alloc(bytes))).size, bytes),
  ),
  limit("Copies of 1 MiB in a payload", 15, 5000, /16 MiB/, (subject, copies) =>
    subject.run(
      { output: 1, steps: [{ id: "a", payload: range(copies, () => "{{ input.text }}") }] },
      { text: "x".repeat(MIB) },
    ),
  ),
  limit("Replies of 1 MiB in a for_each", 15, 2000, /16 MiB/, (subject, count) => {
    const step = { id: "a", for_each: range(count), payload: "{{ item }}{{ input.text }}" };
    return subject.run({ output: 1, steps: [{ ...step, target: "echo" }] }, { text: "x".repeat(MIB) });
  }),
  limit("Copies of 1 MiB in a template", 15, 5000, /16 MiB/, (subject, copies) => {
    const payload = `{% for i in (1..${copies}) %}{{ input.text }}{% endfor %}`;
    return subject.run({ output: 1, steps: [{ id: "a", payload }] }, { text: "x".repeat(MIB) });
  }),
  limit("Side of a template's square loop", 100, 100_000, /template_error.*(limit|2 s)/, (subject, side) =>
    subject.step({ payload: `{% for i in (1..${side}) %}{% for j in (1..${side}) %}{% endfor %}{% endfor %}` }),
  ),
  limit("Text under a backtracking pattern", 15, 10_000, /takes more than 2 seconds/, (subject, length) =>
    subject.run({ ...ONE_STEP, input: { not: { pattern: "^(a+)+$" } } }, `${"a".repeat(length)}!`),
  ),
  limit("Items that must be unique", 500, 100_000, /takes more than 2 seconds/, (subject, count) =>
    subject.run(
      { ...ONE_STEP, input: { uniqueItems: true } },
      range(count, (id) => ({ id })),
    ),
  ),
  limit("Records under a schema with a pattern", 450_000, 5_000_000, /16 MiB/, (subject, count) => {
    const input = { items: { properties: { id: { type: "integer" }, name: { pattern: "^(?!x)[a-z]+$" } } } };
    return subject.run(
      { ...ONE_STEP, output: 1, input },
      range(count, (id) => ({ id, name: "reading" })),
    );
  }),
  limit("Items against max_steps", 99_000, 2_000_000, /step_limit/, async (subject, count) => {
    const flow = { output: "{{ steps.a.size }}", steps: [{ id: "a", for_each: "{{ input }}" }] };
    assert.equal(
      await subject.run(
        flow,
        range(count, () => 0),
      ),
      count,
    );
  }),
  limit("Passes against max_rounds", 10, 1e9, /hop_limit/, (subject, passes) =>
    subject.step({ branch: [{ when: { field: "pass", gte: passes }, next: "$end" }, { else: "a" }] }),
  ),
  limit("Sub-flows against max_hops", 10, 1e9, /hop_limit/, async (subject, depth) => {
    const deeper = { id: "a", condition: { field: "input", gt: 0 }, target: "flow", with: { name: "deep" } };
    subject.write("flows/deep.yaml", { workflow: "deep", steps: [{ ...deeper, payload: "{{ input | minus: 1 }}" }] });
    await subject.step({ target: "flow", with: { name: "deep" } }, depth - 1);
  }),
];

const kinds = [
  limit("MiB that code holds", 400, 100_000, /memory/, (subject, size) =>
    code(subject, `const all = []; while (all.length < ${size}) all.push(new Uint8Array(${MIB}));`),
  ),
  limit("Depth of code's calls", 1000, 1e9, /stack/, (subject, depth) =>
    code(subject, `const down = (n) => n && down(n - 1) + 1; return down(${depth})`),
  ),
  limit("Bytes that code returns", 16 * MIB - 100, 100 * MIB, /16 MiB/, (subject, bytes) =>
    subject.run({ output: 1, steps: [{ id: "a", target: "code", with: { source: `return "x".repeat(${bytes})` } }] }),
  ),
  limit("Turns of code within its timeout", 1000, 1e15, /timeout/, (subject, turns) =>
    code(subject, `for (let i = 0; i < ${turns}; i++);`, { timeout: turns > 1000 ? "1s" : "1m" }),
  ),
  limit("Redirects", 10, 1e9, /10/, (subject, count) =>
    fetching(subject, ({ url }, response) => {
      const made = Number(url.slice(1));
      (made < count ? response.writeHead(302, { location: `/${made + 1}` }) : response).end("{}");
    }),
  ),
  limit("MiB in a zipped answer", 15, 100_000, /16 MiB/, (subject, size) =>
    fetching(subject, async (_, response) => {
      const zip = createGzip();
      zip.pipe(response.writeHead(200, { "content-type": "text/plain", "content-encoding": "gzip" }));
      for (let sent = 0; sent < size && !response.destroyed; sent++) {
        zip.write(Buffer.alloc(MIB, "x"));
        await sleep(20);
      }
      zip.end();
    }),
  ),
  limit("Characters in a state's key", 500, 1_000_000, /500/, (subject, length) =>
    subject.step({ target: "state", with: { key: "{{ input }}", set: 1 } }, "k".repeat(length)),
  ),
  limit("Claims in an answer to check", 1000, 2500, /1,?000/, (subject, count) => {
    const claim = "Lamps are warm [1].\n";
    return subject.step(
      { target: "check_citations" },
      { answer: claim.repeat(count), documents: [{ id: "a", content: claim }] },
    );
  }),
  limit("Characters in an answer to check", 49_000, 5_000_000, /50,?000/, (subject, length) => {
    const claim = `The lamp ${"is bright and ".repeat(6)}warm [1]. `;
    const input = { answer: claim.repeat(length / claim.length), documents: [{ id: "a", content: claim }] };
    return subject.step({ target: "check_citations" }, input);
  }),
];

const arrivals = [
  limit("Bytes in a message", 16 * MIB - 100, 200 * MIB, /16 MiB/, (subject, bytes) =>
    subject.post("/messages", { topic: "echo", payload: "x".repeat(bytes), wait: true, timeout: "5m" }),
  ),
  limit("Bytes of metadata", 64 * 1024 - 100, 10 * MIB, /64 KB/, (subject, bytes) =>
    subject.post("/messages", { topic: "echo", metadata: { text: "x".repeat(bytes) }, wait: true }),
  ),
  limit("Bytes in a webhook's body", 16 * MIB - 1000, 200 * MIB, /16 MiB/, (subject, bytes) =>
    webhook(subject, "x".repeat(bytes), "text/plain"),
  ),
  limit("Fields in a webhook's form", 10_000, 200_000, /10000 parts/, (subject, count) => {
    const part = '--b\r\nContent-Disposition: form-data; name="f"\r\n\r\n1\r\n';
    return webhook(subject, `${part.repeat(count)}--b--\r\n`, "multipart/form-data; boundary=b");
  }),
  limit("Files in a webhook's form", 100, 10_000, /100 files/, (subject, count) => {
    const part = (index) => `--b\r\nContent-Disposition: form-data; name="f"; filename="${index}"\r\n\r\n${index}\r\n`;
    return webhook(subject, `${range(count, part).join("")}--b--\r\n`, "multipart/form-data; boundary=b");
  }),
  limit("Messages against a max_backlog of 100", 100, 1e9, /backlog_full.*100/, async (subject, count) => {
    subject.write("signalbox.yaml", { gateway: { max_backlog: 100 } });
    const { socket } = await connectAgents(subject, [{ name: "r0", consumes: ["away"] }]);
    socket.close();
    await subject.until("/agents", (text) => text.includes('"online":false'));
    for (let sent = 0; sent < count; sent++) await subject.post("/messages", { topic: "away" });
  }),
  limit("Rows of a test", 10_000, 1_000_000, /10,?000/, async (subject, count) => {
    const name = await subject.flow(ONE_STEP);
    subject.write(`flows/${name}.csv`, `n\n${range(count).join("\n")}\n`);
    subject.write(`flows/${name}.test.yaml`, {
      cases: [{ name: "row {{ row.n }}", rows: `${name}.csv`, expect: [{ field: "output.n", equal: "{{ row.n }}" }] }],
    });
    assert.ok(JSON.stringify(await subject.post(`/flows/${name}/publish`, {})).includes(`"tests_passed":${count}`));
  }),
];

const protocol = [
  limit("Agents in a hello", 100, 10_000, /4422/, (subject, count) =>
    connectAgents(
      subject,
      range(count, (index) => ({ name: `r${index}` })),
    ),
  ),
  limit("Tools in a hello", 500, 10_000, /4422/, (subject, count) =>
    connectAgents(
      subject,
      [],
      range(count, (index) => ({ name: `r${index}` })),
    ),
  ),
  limit("Bytes in a hello", MIB - 1000, 15 * MIB, /4422/, (subject, bytes) =>
    connectAgents(subject, [{ name: "r0", input_schema: { description: "x".repeat(bytes) } }]),
  ),
  limit("Bytes in an agent's result", 16 * MIB - 100, 200 * MIB, /1009/, async (subject, bytes) => {
    const name = bytes < 16 * MIB ? "r0" : "r1";
    const { socket, closed } = await connectAgents(subject, [{ name }]);
    socket.on("message", (data) => {
      const { type, call } = JSON.parse(data);
      if (type === "deliver") socket.send(JSON.stringify({ type: "result", call, payload: "x".repeat(bytes) }));
    });
    await Promise.race([closed, subject.run({ output: 1, steps: [{ id: "a", target: name }] })]);
  }),
];

/** Throws as a refusal would if the log of a step's span has fewer lines than were written. */
async function logging(subject, step, lines, most) {
  const { trace_id } = await subject.runNamed(await subject.flow({ steps: [{ id: "a", ...step }] }));
  const { logs } = (await subject.send("GET", `/api/v1/traces/${trace_id}`)).spans.find((span) => span.step === "a");
  assert.ok(logs.length <= most + 1, `The log has ${logs.length} lines.`);
  if (logs.length < lines) throw new Refused(`The log was cut at ${logs.length} lines.`);
}

const cuts = [
  limit("Lines that code logs", 200, 200_000, /cut at/, (subject, lines) =>
    logging(
      subject,
      { target: "code", with: { source: `for (let i = 0; i < ${lines}; i++) console.log(i);` } },
      lines,
      200,
    ),
  ),
  limit("Lines that an agent logs", 1000, 1_000_000, /cut at/, (subject, lines) => {
    const handle = `handle(_, context) { for (let i = 0; i < ${lines}; i++) context.log(i); }`;
    subject.write(`agents/a${lines}.ts`, `export default { ${handle} };`);
    return logging(subject, { target: `a${lines}` }, lines, 1000);
  }),
  limit("Bytes in a tool's result", MIB - 100, 200 * MIB, /\[cut: .*max_payload_size/, async (subject, bytes) => {
    subject.write(`tools/t${bytes}.ts`, `export default { description: "Long.", run: () => "x".repeat(${bytes}) };`);
    const result = await subject.step({ target: "tool", with: { name: `t${bytes}` } });
    if (result.length !== bytes) throw new Refused(result.slice(-100));
  }),
];

const knowledge = [
  limit("Bytes in a document", 100 * MIB, 400 * MIB, /100 M/, (subject, bytes) => {
    const page = Buffer.alloc(bytes, "x");
    page.write("<p>A lamp has a warranty.</p><!--");
    page.write("-->", bytes - 3);
    return ingest(subject, "a.html", page);
  }),
  limit("Pages in a PDF", 5000, 100_000, /5,?000/, (subject, pages) => ingest(subject, "a.pdf", pdf(pages))),
  limit("Bytes of XML in a DOCX", 30 * MIB - 1000, 300 * MIB, /30 MB/, (subject, bytes) =>
    ingest(subject, "a.docx", docx(bytes)),
  ),
  limit("Characters in a query", 8000, 1_000_000, /8,?000/, (subject, length) =>
    retrieve(subject, { query: "lamp ".repeat(length / 5) }),
  ),
  limit("Queries in a search", 20, 10_000, /20/, (subject, count) =>
    retrieve(subject, { query: range(count, (index) => `lamp ${index}`) }),
  ),
  limit("Collections in a search", 50, 10_000, /50/, async (subject, count) => {
    const others = range(count - 1, (index) => `c${index}`);
    if (count <= 50) for (const name of others) await subject.post("/collections", { name });
    await retrieve(subject, { collections: ["notes", ...others] });
  }),
  limit("Passages asked for", 200, 1e9, /200/, (subject, top_k) => retrieve(subject, { top_k })),
];

export const LIMITS = [...flows, ...runs, ...kinds, ...arrivals, ...protocol, ...cuts, ...knowledge];
