import { createHash } from "node:crypto";
import { brotliCompressSync, deflateSync, gzipSync } from "node:zlib";
import { LIMITS } from "@signalbox/shared/language/limits";
import { afterAll, describe, expect, test } from "vitest";
import { GuardedClient } from "../../network/guarded-client.ts";
import { answering, failureOf, mockServer } from "../../network/testing/mock-server.ts";
import { callHttp } from "./call.ts";

const SECRET = "s3cret-value-0123456789";
const BYTES = Buffer.from([0x89, 0x50, 0, 0xff, 0xfe]);

const client = new GuardedClient(() => ({ allow: [] }));
afterAll(() => client.close());

const stored = new Map();
const files = {
  get: async (hash) => stored.get(hash),
  async put(bytes) {
    const hash = createHash("sha256").update(bytes).digest("hex");
    stored.set(hash, bytes);
    return hash;
  },
};
const picture = { $file: await files.put(BYTES), name: "图.png", type: "image/png", size: BYTES.length };

function call(settings, signal = new AbortController().signal) {
  const blank = (text) => text.replaceAll(SECRET, "[KEY]");
  return callHttp(settings, {
    client,
    trust: { hostIsWritten: true },
    messageId: "m1",
    traceparent: "00-trace-span-01",
    signal,
    files,
    blank,
  });
}

async function sent(settings, url = (base) => base) {
  const server = await mockServer();
  await call({ url: url(server.url), ...settings });
  return server.requests[0];
}

const answer = async (headers, body, path = "") => call({ url: (await answering(200, headers, body)).url + path });

describe("the request", () => {
  test("adds the query to the written one, which stays as it is", async () => {
    const query = { q: "a b&c=+é", none: null, tag: [1, null, true], filter: { a: 1 } };
    const { url } = await sent({ query }, (base) => `${base}/p?x=a,b&flag#part`);
    expect(url).toBe("/p?x=a,b&flag&q=a%20b%26c%3D%2B%C3%A9&tag=1&tag=true&filter=%7B%22a%22%3A1%7D");
  });

  test("has the headers, in UTF-8, and the message's id", async () => {
    const { headers } = await sent({
      headers: { "X-Count": 3, "X-None": null, "X-Name": "你好", "Content-Length": 9 },
    });
    expect(headers).toMatchObject({ "x-count": "3", "idempotency-key": "m1" });
    expect(headers).not.toHaveProperty("x-none");
    expect(Buffer.from(headers["x-name"], "latin1").toString()).toBe("你好");
  });

  test("lets the step set its own key, content type and host", async () => {
    const headers = { "idempotency-key": "own", "content-type": "application/vnd.api+json", host: "virtual.test" };
    expect(await sent({ method: "POST", json: {}, headers })).toMatchObject({ headers });
  });

  test("takes credentials from auth, or else from the URL", async () => {
    const withUser = (base) => base.replace("//", "//ann:p%40ss%@");
    const credentials = ({ headers }) => Buffer.from(headers.authorization.replace("Basic ", ""), "base64").toString();
    expect(credentials(await sent({}, withUser))).toBe("ann:p@ss%");
    expect(credentials(await sent({ auth: { user: "zoë", password: 1 } }, withUser))).toBe("zoë:1");
  });

  test.each([
    [{ json: { a: "é", b: null } }, "application/json", '{"a":"é","b":null}'],
    [{ json: null }, "application/json", "null"],
    [{ form: { a: "x y&", b: null, c: [1, 2] } }, "application/x-www-form-urlencoded", "a=x+y%26&c=1&c=2"],
    [{ body: "a\r\nb" }, "text/plain; charset=utf-8", "a\r\nb"],
    [{ body: { a: 1 } }, "application/json", '{"a":1}'],
    [{ body: picture }, "image/png", BYTES],
  ])("sends %j", async (settings, type, body) => {
    expect(await sent({ method: "POST", ...settings })).toMatchObject({
      headers: { "content-type": type },
      body: Buffer.from(body),
    });
  });

  test("sends multipart with its files, even under a content type without a boundary", async () => {
    const { headers, body } = await sent({
      method: "PUT",
      multipart: { note: "é", none: null, picture },
      headers: { "Content-Type": "multipart/form-data" },
    });
    const form = await new Response(body, { headers }).formData();
    expect([...form.keys()]).toEqual(["note", "picture"]);
    expect(form.get("note")).toBe("é");
    expect(form.get("picture")).toMatchObject({ name: "图.png", type: "image/png" });
    expect(Buffer.from(await form.get("picture").arrayBuffer())).toEqual(BYTES);
  });

  test.each([
    [{ headers: { "X-Key": "private\r\nX-More: 1" } }, "header X-Key holds a line break"],
    [{ headers: { "X Key": "private" } }, "not a valid header name"],
    [{ headers: { Expect: "100-continue" } }, "cannot be sent"],
    [{ json: {} }, "GET request cannot have a body"],
    [{ method: "POST", body: { $file: "gone", name: "a.pdf" } }, '"a.pdf" is not stored'],
    [{ url: "api.test/x?key=private" }, '"api.test/x" is not a URL'],
    [{ url: "http://ann:private@bad host/x?key=private" }, '"http://bad host/x" is not a URL'],
    [{ url: "http://bad host/x?mail=a@private" }, "is not a URL"],
    [{ url: "" }, '"" is not a URL'],
  ])("refuses %j for good", async (settings, message) => {
    const server = await mockServer();
    const failure = await failureOf(call({ url: server.url, ...settings }));
    expect(failure).toMatchObject({ code: "agent_error", permanent: true, message: expect.stringContaining(message) });
    expect(failure.message).not.toContain("private");
    expect(server.requests).toHaveLength(0);
  });
});

describe("the answer", () => {
  test.each([
    ["application/json", '\ufeff{"a":"你好"}', { a: "你好" }],
    ["Application/Problem+JSON; charset=UTF-8", "[1]", [1]],
    ["application/json", "OK", "OK"],
    ["application/json", "", null],
    ["text/plain", "42", "42"],
    ["application/xml", "<a/>", "<a/>"],
    ['text/csv; charset="windows-1252"', Buffer.from([0x80, 0xe9]), "€é"],
    ["text/html; charset=gbk", Buffer.from([0xc4, 0xe3, 0xba, 0xc3]), "你好"],
    [undefined, '{"a":1}', { a: 1 }],
    [undefined, "words", "words"],
  ])("of type %s is read", async (type, body, expected) => {
    expect(await answer(type ? { "content-type": type } : {}, body)).toEqual(expected);
  });

  test.each([
    ["gzip", gzipSync],
    ["deflate", deflateSync],
    ["br", brotliCompressSync],
  ])("in %s is unpacked", async (encoding, pack) => {
    expect(await answer({ "content-encoding": encoding }, pack("[1]"))).toEqual([1]);
  });

  test("that is empty is null, whatever its encoding", async () => {
    expect(await answer({ "content-encoding": "gzip" }, "")).toBeNull();
  });

  test("that is packed and cut short fails", async () => {
    const cut = gzipSync("[1, 2, 3]").subarray(0, 15);
    expect((await failureOf(answer({ "content-encoding": "gzip" }, cut))).message).toContain("cut short");
  });

  test.each([
    [{ "content-type": "image/png" }, "图.png", "image/png"],
    [{ "content-type": "text/plain" }, "图.png", "text/plain"],
    [{ "content-disposition": 'attachment; filename="../a; b.bin"' }, "a; b.bin", "application/octet-stream"],
    [
      { "content-disposition": "attachment; filename=e.bin; filename*=UTF-8''%C3%A9.bin" },
      "é.bin",
      "application/octet-stream",
    ],
  ])("that is not text is a file: %j", async (headers, name, type) => {
    expect(await answer(headers, BYTES, "/files/图.png?v=1")).toEqual({ ...picture, name, type });
  });

  test("comes with status and headers under full", async () => {
    const server = await answering(
      201,
      { "Set-Cookie": ["a=1", "b=2"], "X-Name": Buffer.from("你好").toString("latin1") },
      "[]",
    );
    expect(await call({ url: server.url, full: true })).toMatchObject({
      status: 201,
      headers: { "set-cookie": "a=1, b=2", "x-name": "你好" },
      body: [],
    });
  });

  test("to HEAD is null, however large the resource", async () => {
    const server = await answering(200, { "content-length": 2 * LIMITS.payloadBytes });
    expect(await call({ url: server.url, method: "HEAD" })).toBeNull();
  });

  const past = Buffer.alloc(LIMITS.payloadBytes + 1, "a");
  test.each([
    ["declared", { "content-length": past.length }, "a"],
    ["streamed", {}, past],
    ["once unpacked", { "content-encoding": "gzip" }, gzipSync(past)],
  ])("past the limit, %s, is refused before its end", async (_how, headers, start) => {
    const server = await mockServer((_request, response) => response.writeHead(200, headers).write(start));
    expect(await failureOf(call({ url: server.url }))).toMatchObject({
      code: "payload_too_large",
      message: expect.stringContaining("16 MiB"),
    });
    await expect.poll(() => server.sockets[0].destroyed, { timeout: 30_000 }).toBe(true);
  });
});

describe("a failure", () => {
  test.each([
    [400, true],
    [404, true],
    [408, false],
    [429, false],
    [500, false],
  ])("with status %i is permanent: %s", async (status, permanent) => {
    expect(await failureOf(call({ url: (await answering(status)).url }))).toMatchObject({
      code: "agent_error",
      status,
      permanent,
    });
  });

  test("names the call and the start of the body, but no query or credentials", async () => {
    const { url } = await answering(404, {}, "No such\n  order");
    const failure = await failureOf(call({ url: `${url.replace("//", "//ann:pw@")}/${SECRET}/7?key=1` }));
    expect(failure.message).toBe(`GET ${url}/[KEY]/7: Answered 404 Not Found: No such order`);
  });

  test("blanks a secret that the excerpt would cut in two", async () => {
    const { url } = await answering(401, {}, "x".repeat(490) + SECRET + "y".repeat(200_000));
    expect((await failureOf(call({ url }))).message).toMatch(/x\[KEY\]y{5}…$/);
  });

  test.each([
    ["2", 2000],
    ["Wed, 21 Oct 2015 07:28:00 GMT", 0],
    ["soon", undefined],
  ])("passes on Retry-After: %s", async (header, expected) => {
    const { url } = await answering(429, { "retry-after": header });
    expect((await failureOf(call({ url }))).retryAfterMs).toBe(expected);
  });

  test("by abort is the signal's reason, and the server sees the connection close", async () => {
    const controller = new AbortController();
    const reason = new Error("cancelled");
    const server = await mockServer(() => controller.abort(reason));
    await expect(call({ url: server.url }, controller.signal)).rejects.toBe(reason);
    await expect.poll(() => server.sockets[0].destroyed, { timeout: 30_000 }).toBe(true);
  });
});
