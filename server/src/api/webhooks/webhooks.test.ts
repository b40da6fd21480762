import { createHmac } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { PassThrough } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { FlowLibrary } from "../../project/flow-library.ts";
import { Secrets } from "../../project/secrets.ts";
import { blanker } from "../../runtime/blanker.ts";
import { tempFolder } from "../../testing/folder.ts";
import { TOKEN } from "../../testing/process.ts";
import { testRuntime } from "../../testing/runtime.ts";
import { Access } from "../access.ts";
import { createServer } from "../server.ts";
import { Bodies } from "./bodies.ts";

const SECRET = "open sesame/42";
const OWN = { "x-webhook-secret": SECRET };
const JSON_TYPE = { "content-type": "application/json" };
const HOOK = 'secret: "{{ secrets.HOOK }}"';
const hmac = (text, encoding = "hex") => createHmac("sha256", SECRET).update(text).digest(encoding);

const project = (webhooks, steps = "{ id: a }", rest = "") => ({
  ".env": `HOOK="${SECRET}"\nOTHER=another-secret\nEMPTY=\n`,
  "flows/f.yaml": `workflow: f\ntriggers: [${webhooks.map((each) => `{ webhook: { ${each} } }`)}]\n${rest}steps: [${steps}]\n`,
});

async function server(filesOrFolder, { publishes = typeof filesOrFolder !== "string" } = {}) {
  const opened = await testRuntime(filesOrFolder, { isPaused: true });
  const { project, runtime } = opened;
  if (publishes) await runtime.publications.publish("f", { by: "test" });
  const services = { project, runtime, flows: new FlowLibrary(project) };
  const app = await createServer(services, new Access(TOKEN, "127.0.0.1", () => undefined), tempFolder());
  const address = await app.listen({ host: "127.0.0.1", port: 0 });
  onTestFinished(() => {
    app.server.closeAllConnections();
    return app.close();
  });
  async function post(path, body?, headers = {}) {
    const response = await fetch(`${address}/webhooks/${path}`, { method: "POST", body, headers });
    const isJson = response.headers.get("content-type").includes("json");
    const run = response.headers.get("signalbox-run-id");
    return { status: response.status, body: await (isJson ? response.json() : response.text()), run };
  }
  async function trpc(path, input, isQuery = false) {
    const text = JSON.stringify(input);
    const response = await fetch(
      `${address}/trpc/triggers.${path}${isQuery ? `?input=${encodeURIComponent(text)}` : ""}`,
      {
        ...(!isQuery && { method: "POST", body: text }),
        headers: { authorization: `Bearer ${TOKEN}`, ...JSON_TYPE },
      },
    );
    const { result, error } = await response.json();
    if (error) throw new Error(error.message);
    return result.data;
  }
  return { ...opened, address, post, trpc, runs: async () => (await runtime.store.runs.list({})).items };
}

/** Sends only a request's head, and gives the status of the answer. */
async function headOnly(address, path, headers) {
  const sent = request(`${address}/webhooks/${path}`, { method: "POST", headers });
  sent.flushHeaders();
  const [{ statusCode }] = await once(sent, "response");
  sent.destroy();
  return statusCode;
}

test("the secret lets a request in, in any of its places, and reaches neither the flow nor the journal", async () => {
  const { post, runs, eventsOf } = await server(
    project([`${HOOK}, wait: true`, "secret: written-out, name: lab, header: X-Lab, wait: true"]),
  );
  const basic = `Basic ${Buffer.from(`anyone:${SECRET}`).toString("base64")}`;
  const extras = { ...JSON_TYPE, cookie: "session=private", "x-api-key": "private", "x-event": "paid" };
  const body = JSON.stringify({ echo: `it is ${SECRET}`, other: "another-secret" });
  for (const [query, headers] of [
    ["", OWN],
    ["", { authorization: `Bearer ${SECRET}` }],
    ["", { authorization: basic }],
    [`&secret=${encodeURIComponent(SECRET)}`, { authorization: "Bearer private" }],
  ]) {
    const answer = await post(`f?tag=a&tag=b&城市=北京${query}`, body, { ...extras, ...headers });
    expect(answer.status).toBe(200);
    expect(answer.body.body).toEqual({ echo: "it is [secret HOOK]", other: "[secret OTHER]" });
    expect(answer.body.query).toEqual({ tag: ["a", "b"], 城市: "北京" });
    expect(answer.body.headers["x-event"]).toBe("paid");
  }
  const named = await post("f/lab", "written-out", { "x-lab": "written-out" });
  expect(named.body.body).toBe("[secret webhook]");
  const all = await runs();
  expect(all.map(({ trigger }) => trigger)).toEqual([
    { type: "webhook", name: "lab" },
    ...Array(4).fill({ type: "webhook" }),
  ]);
  expect(JSON.stringify(await Promise.all(all.map(eventsOf)))).not.toMatch(/sesame|private|written-out|Basic|x-lab/);
});

test("a saved run has no secret that was written into a webhook", () => {
  const text = project(["secret: written-out"])["flows/f.yaml"];
  expect(blanker(new Secrets("", {}), [text]).flow(text)).toBe(text.replace("written-out", "SECRET_removed-1"));
});

test("a stranger gets one answer whatever the cause, before any body is read", async () => {
  const { post, runs, address } = await server({
    ...project([
      HOOK,
      'secret: "{{ secrets.EMPTY }}", name: empty',
      'secret: "{{ secrets.UNSET }}", name: unset',
      `${HOOK}, name: signed, signature: github`,
    ]),
    "flows/draft.yaml": `workflow: draft\ntriggers: [{ webhook: { ${HOOK} } }]\nsteps: [{ id: a }]\n`,
  });
  const answers = await Promise.all([
    post("f", "{}"),
    post("f", "{}", { "x-webhook-secret": SECRET.slice(1) }),
    post("f", "{}", { authorization: `Bearer ${TOKEN}` }),
    post("f/empty?secret=", "{}"),
    post("f/unset", "{}", { "x-webhook-secret": "{{ secrets.UNSET }}" }),
    post("f/signed", "{}", OWN),
    post("f/signed", "{}", { "x-hub-signature-256": `sha256=${hmac("other")}` }),
    post("f/none", "{}", OWN),
    post("draft", "{}", OWN),
    post("none", "{}", OWN),
  ]);
  expect(answers[0].status).toBe(401);
  expect(new Set(answers.map((answer) => JSON.stringify(answer))).size).toBe(1);
  expect(await runs()).toEqual([]);
  expect(await headOnly(address, "f", { "content-length": 1e6 })).toBe(401);
  expect(await headOnly(address, "f", { "content-length": 17 * 2 ** 20, ...OWN })).toBe(413);
  expect((await fetch(`${address}/webhooks/f`)).status).toBe(405);
});

test("a webhook is taken under any Host and Origin, and nothing else is", async () => {
  const { address } = await server(project([HOOK]));
  const foreign = { host: "tunnel.example", origin: "https://shop.example", "content-length": 0, ...OWN };
  expect(await headOnly(address, "f", foreign)).toBe(202);
  expect(await headOnly(address, "f/x/y", foreign)).toBe(403);
});

test("the published examples of GitHub and Standard Webhooks are taken, and not once changed", async () => {
  const { post, clock } = await server(
    project([
      `secret: "It's a Secret to Everybody", signature: github`,
      "secret: whsec_MfKQ9r8GKYqrTwjUPD8ILPZIo2LaLaSw, signature: standard, name: std, wait: true",
    ]),
  );
  const github = { "x-hub-signature-256": "sha256=757107ea0eb2509fc211221cce984b8a37570b6d7586c22c46f4379c8b043e17" };
  expect((await post("f", "Hello, World!", github)).status).toBe(202);
  expect((await post("f", "Hello, World!\n", github)).status).toBe(401);

  const standard = (prefix, id = "msg_p5jXN8AQM9LWM0D4loKWxJek") =>
    post("f/std", '{"test": 2432232314}', {
      ...JSON_TYPE,
      [`${prefix}-id`]: id,
      [`${prefix}-timestamp`]: "1614265330",
      [`${prefix}-signature`]: `v1,${hmac("old", "base64")} v1a,other v1,g0hM9SsE+OTPJTGt/tmIKtSyZlE3uFJELVlNIOLJ1OE=`,
    });
  for (const offset of [-301, 301]) {
    clock.time = (1614265330 + offset) * 1000;
    expect((await standard("webhook")).status).toBe(401);
  }
  clock.time = (1614265330 + 300) * 1000;
  const taken = await standard("webhook");
  expect(taken.body.body).toEqual({ test: 2432232314 });
  expect(Object.keys(taken.body.headers)).not.toContain("webhook-signature");
  expect(await standard("svix")).toEqual(taken);
  expect((await standard("webhook", "msg_another")).status).toBe(401);
});

test("Stripe's signature covers its time, and a plain HMAC covers the very bytes", async () => {
  const { post, clock } = await server(
    project([`${HOOK}, signature: stripe, tolerance: 1m`, `${HOOK}, signature: hmac, name: shop, header: X-Shop`]),
  );
  const now = Math.floor(clock.now() / 1000);
  const stripe = (body, time, signed = time, scheme = "v1") =>
    post("f", body, {
      ...JSON_TYPE,
      "stripe-signature": `t=${time},v1=${hmac("old")},${scheme}=${hmac(`${signed}.${body}`)}`,
    });
  const event = '{ "id":  "evt_1" }';
  const taken = await stripe(event, now);
  expect(taken.status).toBe(202);
  expect((await stripe('{ "id": "evt_1", "pending_webhooks": 0 }', now + 5)).run).toBe(taken.run);
  expect((await stripe('{ "id": "evt_2" }', now)).run).not.toBe(taken.run);
  for (const refused of [stripe(event, now - 61), stripe(event, now, now - 61), stripe(event, now, now, "v0")])
    expect((await refused).status).toBe(401);

  const bytes = Buffer.from([0xff, 0xfe, 0, 13, 10]);
  const shop = async (signature) =>
    (await post("f/shop", bytes, { "content-type": "image/png", "x-shop": signature })).status;
  const signatures = [
    hmac(bytes),
    `sha256=${hmac(bytes).toUpperCase()}`,
    hmac(bytes, "base64"),
    hmac(String(bytes)),
    SECRET,
  ];
  expect(await Promise.all(signatures.map(shop))).toEqual([202, 202, 202, 401, 401]);
});

test("each type of body reaches the flow as a value, or is refused with the cause", async () => {
  const { post, runtime } = await server(project([`${HOOK}, wait: true`]));
  const sent = async (body, type?, headers = {}) => {
    const answer = await post("f", body, { ...OWN, ...(type && { "content-type": type }), ...headers });
    return answer.status === 200 ? answer.body.body : `${answer.status} ${answer.body.error.message}`;
  };
  const stored = async ({ $file }) => [...(await runtime.store.payloads.bytes($file))];
  const FORM = "application/x-www-form-urlencoded";
  expect(await sent()).toBeNull();
  expect(await sent('\uFEFF{"a":[1]}', "Application/Vnd.Api+JSON; charset=UTF-8")).toEqual({ a: [1] });
  expect(await sent("a=1+2&b=%E4%B8%AD&a=3", FORM)).toEqual({ a: ["1 2", "3"], b: "中" });
  expect(await sent('{"a":"b=c"}', FORM)).toEqual({ a: "b=c" });
  expect(await sent(Buffer.from("no type"))).toBe("no type");
  expect(await sent("<a>1</a>", "application/xml")).toBe("<a>1</a>");
  expect(await sent(Buffer.from([0xd6, 0xd0]), "text/plain; charset=gbk")).toBe("中");
  const bytes = await sent(Buffer.from([0xff, 0]), "application/pdf");
  expect([bytes, await stored(bytes)]).toMatchObject([
    { name: "body.pdf", type: "application/pdf", size: 2 },
    [0xff, 0],
  ]);
  const form = new FormData();
  form.append("note", "你好");
  for (const byte of [0xfe, 0xff])
    form.append("scan", new Blob([Buffer.from([byte])], { type: "image/png" }), "扫描.png");
  const fields = await sent(form);
  expect(fields).toMatchObject({ note: "你好", scan: Array(2).fill({ name: "扫描.png", type: "image/png", size: 1 }) });
  expect(await stored(fields.scan[1])).toEqual([0xff]);

  expect(await sent("{", "application/json")).toMatch(/^400 .*as JSON/);
  expect(await sent(Buffer.from([0xd6, 0xd0]), "text/plain")).toMatch(/^400 .*text in utf-8/);
  const crowded = `${'--x\r\nContent-Disposition: form-data; name="a"\r\n\r\n1\r\n'.repeat(10_001)}--x--`;
  expect(await sent(crowded, "multipart/form-data; boundary=x")).toMatch(/^413 .*10000 parts/);
  expect(await sent("cut", "multipart/form-data; boundary=x")).toMatch(/^400 .*multipart/);
  expect(await sent("x", "text/plain", { "content-encoding": "gzip" })).toMatch(/^400 .*uncompressed/);
  expect(await sent("[".repeat(5000) + "]".repeat(5000), "application/json")).toMatch(/^413 /);
});

test("a repeat starts no run: at once on two servers, after a restart, or under a new version", async () => {
  const one = await server(project([`${HOOK}, wait: true`, `${HOOK}, name: by_body, delivery_id: body.order.id`]));
  const two = await server(one.folder);
  const send = ({ post }, attempt) => post("f", `try ${attempt}`, { ...OWN, "idempotency-key": "d-1" });
  const answers = await Promise.all([one, two, one, two].map(send));
  expect(answers[0].status).toBe(200);
  expect(answers).toEqual(Array(4).fill(answers[0]));
  await Promise.all([one.close(), two.close()]);
  const three = await server(one.folder, { publishes: true });
  expect(await send(three, 5)).toEqual(answers[0]);
  expect((await three.runs()).map(({ trigger }) => trigger)).toEqual([{ type: "webhook", delivery_id: "d-1" }]);

  const ids = ['"d-1"', '"d-1"', "9007199254740992", "9007199254740993", "null", "null"];
  const runs = [];
  for (const id of ids)
    runs.push((await three.post("f/by_body", `{"order":{"id":${id}}}`, { ...OWN, ...JSON_TYPE })).run);
  expect(runs.map((run) => runs.indexOf(run))).toEqual([0, 0, 2, 3, 4, 5]);
  expect(runs).not.toContain(answers[0].run);
});

test("the answer is the output, or says that there is none", async () => {
  const steps = `{ id: a, branch: [{ when: { field: input.query.do, equal: fail }, next: b }, { when: { field: input.query.do, equal: ask }, next: c }, { else: $end }] },
    { id: b, target: fail, with: { message: internal detail } }, { id: c, target: human, with: { prompt: "Go on?" } }`;
  const rest = 'input: { properties: { body: { type: string } } }\noutput: "<b>{{ input.body }}"\n';
  const { post } = await server(project([`${HOOK}, wait: 20s`], steps, rest));
  expect(await post("f", "hi", OWN)).toMatchObject({ status: 200, body: "<b>hi", run: expect.any(String) });
  expect(await post("f?do=ask", "hi", OWN)).toMatchObject({ status: 202, body: { status: "waiting" } });
  expect(await post("f", "{}", { ...OWN, ...JSON_TYPE })).toMatchObject({
    status: 422,
    body: { error: { code: "invalid_input" } },
  });
  const failed = await post("f?do=fail", "hi", OWN);
  expect([failed.status, failed.body.error.message]).toEqual([
    500,
    `Run ${failed.run} failed. Its trace has the cause.`,
  ]);
});

test("a sample is caught by another server before the flow is published, and beside a live run after", async () => {
  const designer = await server(project([HOOK]), { publishes: false });
  const other = await server(designer.folder);
  const address = { flow: "f", name: "" };
  const listen = () => designer.trpc("listen", { flow: "f", webhook: { secret: "{{ secrets.HOOK }}" } });
  const state = () => designer.trpc("catching", address, true);
  const sample = async () => (await designer.trpc("sample", address, true)).request?.body;
  await listen();
  expect((await other.post("f", "stranger")).status).toBe(401);
  expect(await state()).toEqual({ is_listening: true, refusal: expect.stringContaining("secret"), caught_at: null });
  expect(await other.post("f", "first", OWN)).toMatchObject({ status: 202, body: { caught: true } });
  expect((await other.post("f", "second", OWN)).status).toBe(401);
  expect(await state()).toEqual({ is_listening: false, refusal: null, caught_at: expect.any(Number) });
  expect([await sample(), await other.runs()]).toEqual(["first", []]);

  await listen();
  other.clock.time += 11 * 60_000;
  expect((await other.post("f", "late", OWN)).status).toBe(401);
  await designer.runtime.publications.publish("f", { by: "test" });
  expect((await designer.post("f", "live", OWN)).run).toEqual(expect.any(String));
  expect(await sample()).toBe("live");
  await designer.runtime.store.webhookSamples.prune(Date.now() + 8 * 24 * 3_600_000);
  expect(await sample()).toBeUndefined();
});

test("when unchecked bodies fill their room, the largest is dropped and a small one gets through", async () => {
  const bodies = new Bodies(10_000);
  const [large, small, proven] = [new PassThrough(), new PassThrough(), new PassThrough()];
  const reads = Promise.allSettled([
    bodies.read(large, 0, false),
    bodies.read(small, 0, false),
    bodies.read(proven, 0, true),
  ]);
  large.write(Buffer.alloc(9000));
  small.end(Buffer.alloc(2000));
  proven.end(Buffer.alloc(50_000));
  expect((await reads).map(({ value, reason }) => value?.length ?? reason.status)).toEqual([429, 2000, 50_000]);
  const endless = new PassThrough();
  endless.write(Buffer.alloc(17 * 2 ** 20));
  await expect(bodies.read(endless, 0, true)).rejects.toMatchObject({ status: 413 });
});

test("a webhook's input gives a flow its own input, and a request that lacks a part of it starts no run", async () => {
  const mapped = `${HOOK}, wait: true, input: { question: "{{ payload.body.text }}" }`;
  const { post, runs } = await server(project([mapped], undefined, "input: { required: [question] }\n"));
  expect((await post("f", '{"text": "Why {{ vars }}?"}', { ...OWN, ...JSON_TYPE })).body).toEqual({
    question: "Why {{ vars }}?",
  });
  expect(await post("f", "{}", OWN)).toMatchObject({
    status: 422,
    body: { error: { message: expect.stringContaining("payload.body.text") } },
  });
  expect(await runs()).toHaveLength(1);
  await expect(server(project([`${HOOK}, input: "{{ secrets.OTHER }}"`]))).rejects.toThrow("can read only vars");
});
