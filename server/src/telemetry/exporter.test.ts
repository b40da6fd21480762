import { pino } from "pino";
import { expect, test } from "vitest";
import { Unexported } from "../store/unexported.ts";
import { flowText } from "../testing/folder.ts";
import { testRuntime } from "../testing/runtime.ts";
import { Exporter } from "./exporter.ts";
import { receiver } from "./testing/receiver.ts";

/** One ended run of `items` + 2 spans, and an exporter that sends only when it is told to. */
async function ended(items, refuses?, settings = {}) {
  const collector = await receiver(refuses);
  const telemetry = { endpoint: collector.url, headers: { authorization: "Bearer {{ secrets.KEY }}" } };
  const { runtime, run } = await testRuntime({
    ".env": "KEY=sk-very-secret",
    "signalbox.yaml": JSON.stringify({ telemetry, ...settings }),
    "agents/echo.ts": "export default { handle: ({ payload }) => payload };",
    "flows/f.yaml": flowText("f", [{ id: "each", target: "echo", for_each: { items: Array(items).fill(0) } }]),
  });
  const { services } = runtime.gateway;
  await services.telemetry.close();
  await run("f");
  const lines = [];
  const logger = pino({}, { write: (line) => lines.push(JSON.parse(line).msg) });
  const unexported = new Unexported(runtime.store.database, runtime.owner);
  const exporter = new Exporter({ ...services, logger }, unexported);
  const send = () => exporter.sendAll(new AbortController().signal);
  const left = async () => {
    const traces = await unexported.some(10);
    // Or the runtime would send them as it closes.
    await unexported.remove(traces);
    return traces.length;
  };
  return { ...collector, send, left, lines };
}

const answer = (response, status, headers = {}, body = "") => Boolean(response.writeHead(status, headers).end(body));
const distinct = (spans) => new Set(spans.map(({ id }) => id)).size;

test("a large trace goes in parts, and a failure between them repeats none", async () => {
  let count = 0;
  const { send, left, spans, requests } = await ended(
    1000,
    (_, response) => ++count === 2 && answer(response, 503, { "retry-after": "7" }),
  );
  await expect(send()).rejects.toMatchObject({ advice: { retryAfterMs: 7000 } });
  expect(spans).toHaveLength(512);
  await send();
  expect([spans.length, distinct(spans), await left()]).toEqual([1002, 1002, 0]);
  expect(new Set(spans.map(({ name }) => name))).toEqual(
    new Set(["invoke_workflow f", "step each", "invoke_agent echo"]),
  );
  expect(requests[0].headers.authorization).toBe("Bearer sk-very-secret");
});

test("a request that is too large is split", async () => {
  const { send, left, spans } = await ended(8, ({ spans }, response) => spans.length > 3 && answer(response, 413));
  await send();
  expect([spans.length, distinct(spans), await left()]).toEqual([10, 10, 0]);
});

test.each([
  [401, {}, "sk-very-secret is wrong", /401 Unauthorized: \[secret authorization\] is wrong/],
  [302, { location: "/login" }, "", /redirect/],
  [200, { "content-type": "text/html" }, "<html>", /web page/],
])("a trace is kept when the answer is %i %j", async (status, headers, body, message) => {
  const { send, left } = await ended(1, (_, response) => answer(response, status, headers, body));
  await expect(send()).rejects.toThrow(message);
  expect(await left()).toBe(1);
});

test.each([
  [400, "no such field", /not sent again.*no such field/],
  [200, "\x0a\x07\x08\x02\x12\x03old", /left out 2 spans: old/],
])("spans that are turned down with %i are logged, and hold up no others", async (status, body, message) => {
  const { send, left, lines } = await ended(1, (_, response) => answer(response, status, {}, body));
  await send();
  expect([lines, await left()]).toEqual([[expect.stringMatching(message)], 0]);
});

test("a secret that is bound to other hosts is not sent", async () => {
  const { send, requests } = await ended(1, undefined, { secrets: { KEY: { hosts: ["a.test"] } } });
  await expect(send()).rejects.toThrow("bound to a.test");
  expect(requests).toEqual([]);
});
