import { expect, test } from "vitest";
import { ask, modelAt, rawModel } from "../models/testing/model-server.ts";
import { flowText, tempFolder } from "../testing/folder.ts";
import { outside, serve } from "../testing/process.ts";
import { QUIRKY, stdio } from "../tools/testing/mcp.ts";
import { receiver } from "./testing/receiver.ts";

const TRACE = "4bf92f3577b34da6a3ce929d0e0e4736";
const CALLER = "00f067aa0ba902b7";
const HEADER = `00-${TRACE}-${CALLER}-01`;

const caller = (server) => async (headers) => (await server.api("POST", "/flows/f/runs", { wait: true }, headers)).body;

test("a header that is not well formed is ignored, and a later version's is read", async () => {
  const server = await serve(tempFolder({ "flows/f.yaml": flowText("f", [{ id: "a" }]) }));
  const start = caller(server);
  const later = `cc-${TRACE}-${CALLER}-00-more`;
  const malformed = [
    "",
    "nonsense",
    HEADER.toUpperCase(),
    HEADER.slice(0, -1),
    `${HEADER}-more`,
    `${HEADER}, ${HEADER}`,
    `${later}, ${later}`,
    `ff-${TRACE}-${CALLER}-01`,
    `cc-${TRACE}-${CALLER}-011`,
    `00-${TRACE}-${"0".repeat(16)}-01`,
    `00-${"0".repeat(32)}-${CALLER}-01`,
  ];
  for (const traceparent of malformed) {
    const { status, trace_id } = await start({ traceparent });
    expect([traceparent, status, [TRACE, "0".repeat(32)].includes(trace_id)]).toEqual([
      traceparent,
      "succeeded",
      false,
    ]);
  }
  expect((await start({ traceparent: later })).trace_id).toBe(TRACE);
});

test("runs that share a caller's trace are each made once, stored apart and exported together", async () => {
  const [collector, api] = [await receiver(), await outside(({ json }) => json("ok"))];
  const server = await serve(
    tempFolder({
      "flows/f.yaml": flowText("f", [{ id: "a", target: "flow", with: { name: "inner" } }]),
      "flows/inner.yaml": flowText("inner", [{ id: "b", target: "http", with: { url: api.url } }]),
    }),
    { OTEL_EXPORTER_OTLP_ENDPOINT: collector.url },
  );
  const atOnce = (headers) => Promise.all([1, 2, 3, 4].map(() => caller(server)({ traceparent: HEADER, ...headers })));
  const plain = await atOnce({});
  const keyed = await atOnce({ "idempotency-key": "k" });
  expect(plain.map(({ trace_id }) => trace_id)).toEqual(Array(4).fill(TRACE));
  expect([...plain, ...keyed].map(({ status }) => status)).toEqual(Array(8).fill("succeeded"));
  expect(new Set([...plain, ...keyed].map(({ journal_id }) => journal_id)).size).toBe(5);

  const other = "1".repeat(32);
  const fresh = await atOnce({ traceparent: HEADER.replace(TRACE, other), "idempotency-key": "k2" });
  expect(fresh).toMatchObject(Array(4).fill({ run_id: fresh[0].run_id, trace_id: other, status: "succeeded" }));

  await server.kill("SIGTERM");
  const shared = collector.spans.filter(({ trace }) => trace === TRACE);
  expect([collector.spans.length, new Set(shared.map(({ id }) => id)).size]).toEqual([24, 20]);
  expect(shared.filter(({ name }) => name === "invoke_workflow f").map(({ parent }) => parent)).toEqual(
    Array(5).fill(CALLER),
  );
  expect(api.requests.map(({ headers }) => headers.traceparent).sort()).toEqual(
    collector.spans.flatMap(({ name, trace, id }) => (name === "step b" ? `00-${trace}-${id}-01` : [])).sort(),
  );
});

test("every outgoing call names the span that makes it, unless its step says otherwise", async () => {
  const [model, api] = [await rawModel(({ say }) => say("Hi")), await outside(({ json }) => json("ok"))];
  const call = (id, headers, next) => ({ id, target: "http", with: { url: api.url, headers }, next });
  const server = await serve(
    tempFolder({
      "signalbox.yaml": JSON.stringify({ models: { main: modelAt(model) }, mcp_servers: { odd: stdio(QUIRKY) } }),
      "tools/tell.ts": "export default { run: (_, { traceparent }) => traceparent };",
      "agents/teller.ts": `export default { handle: async (_, { traceparent, span, callTool }) =>
  [traceparent, await span("part", (inner) => inner.traceparent), await callTool("tell"), await callTool("odd.context")] };`,
      "flows/f.yaml": flowText("f", [
        call("plain", {}, "own"),
        call("own", { TraceParent: "mine" }, "none"),
        call("none", { traceparent: null }, "ask"),
        ask({}, { next: "code" }),
        { id: "code", target: "teller" },
      ]),
    }),
  );
  const { output } = await caller(server)({ traceparent: HEADER });
  const { spans } = (await server.api("GET", `/traces/${TRACE}`)).body;
  const headerOf = (name) => `00-${TRACE}-${spans.find((span) => span.name === name).span_id}-01`;
  expect(api.requests.map(({ headers }) => headers.traceparent)).toEqual([headerOf("plain"), "mine", undefined]);
  expect(model.calls[0].headers.traceparent).toBe(headerOf("main"));
  expect(output).toEqual(["code", "part", "tell", "odd.context"].map(headerOf));
});
