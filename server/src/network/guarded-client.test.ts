import { once } from "node:events";
import { createServer } from "node:net";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { GuardedClient } from "./guarded-client.ts";
import { answering, failureOf, mockServer } from "./testing/mock-server.ts";

// Names lead to this test's own servers, and no query leaves the process.
vi.mock("node:dns", () => ({
  lookup(name, _options, done) {
    const addresses = { "mock.test": ["127.0.0.1"], "mixed.test": ["127.0.0.1", "::1"] }[name];
    if (!addresses) return setImmediate(done, Object.assign(new Error("not found"), { code: "ENOTFOUND" }));
    setImmediate(
      done,
      null,
      addresses.map((address) => ({ address, family: address.includes(":") ? 6 : 4 })),
    );
  },
}));

const WRITTEN = { hostIsWritten: true };
const FROM_DATA = { hostIsWritten: false };
const REFUSED = { code: "agent_error", permanent: true, message: expect.stringContaining("network.allow") };

let allow = [];
let client = new GuardedClient(() => ({ allow }));
beforeEach(() => {
  allow = [];
  client = new GuardedClient(() => ({ allow }));
});
afterEach(() => client.close());

const text = async (url, trust, init = {}) => (await client.fetch(url, init, trust)).text();

describe("a host that comes from data", () => {
  test.each(["127.0.0.1", "2130706433", "[::ffff:127.0.0.1]", "mock.test"])(
    "%s is refused unconnected",
    async (host) => {
      const server = await mockServer();
      const url = new URL(`http://${host}:${server.port}`);
      const failure = await failureOf(text(url, FROM_DATA));
      expect(failure).toMatchObject(REFUSED);
      expect(failure.message).toContain(url.hostname);
      expect(server.sockets).toHaveLength(0);
    },
  );

  test("does not get the connection of a trusted call", async () => {
    const server = await mockServer();
    expect(await text(server.url, WRITTEN)).toBe("ok");
    expect(await failureOf(text(server.url, FROM_DATA))).toMatchObject(REFUSED);
    expect(server.requests).toHaveLength(1);
  });

  test("is called while the range that it resolves to is listed, and no longer", async () => {
    const url = `http://mock.test:${(await mockServer()).port}`;
    allow = ["127.0.0.0/8"];
    expect(await text(url, FROM_DATA)).toBe("ok");
    allow = [];
    expect(await failureOf(text(url, FROM_DATA))).toMatchObject(REFUSED);
  });

  test("is refused if any of its addresses is", async () => {
    allow = ["127.0.0.0/8"];
    expect(await failureOf(text(`http://mixed.test:${(await mockServer()).port}`, FROM_DATA))).toMatchObject(REFUSED);
  });

  test("is called on the listed port only", async () => {
    const [listed, other] = [await mockServer(), await mockServer()];
    allow = [`127.0.0.1:${listed.port}`];
    expect(await text(listed.url, FROM_DATA)).toBe("ok");
    expect(await failureOf(text(other.url, FROM_DATA))).toMatchObject(REFUSED);
  });
});

describe("a redirect", () => {
  const post = { method: "POST", body: "data", headers: { authorization: "Bearer a", cookie: "b", "x-api-key": "c" } };

  test("to a host that is not allowed is refused", async () => {
    const target = await mockServer();
    const first = await answering(302, { location: target.url });
    expect(await failureOf(text(first.url, WRITTEN))).toMatchObject(REFUSED);
    expect(target.sockets).toHaveLength(0);
  });

  test("to another origin leaves credentials and custom headers behind", async () => {
    const target = await mockServer();
    const first = await answering(307, { location: target.url });
    allow = ["127.0.0.1"];
    await text(first.url, WRITTEN, post);
    const [{ headers, body }] = target.requests;
    expect(String(body)).toBe("data");
    for (const name of Object.keys(post.headers)) expect(headers).not.toHaveProperty(name);
  });

  test("back to the written origin is no longer trusted", async () => {
    const second = await mockServer((_request, response) => response.writeHead(302, { location: first.url }).end());
    const first = await answering(302, { location: second.url });
    allow = [`127.0.0.1:${second.port}`];
    expect(await failureOf(text(first.url, WRITTEN))).toMatchObject(REFUSED);
  });

  test.each([
    [301, "GET", ""],
    [302, "GET", ""],
    [303, "GET", ""],
    [307, "POST", "data"],
    [308, "POST", "data"],
  ])("%i in one origin goes on as %s, with its headers", async (status, method, body) => {
    const server = await mockServer(({ url }, response) =>
      url === "/"
        ? response.writeHead(status, { location: Buffer.from("/é").toString("latin1") }).end(Buffer.from("moved"))
        : response.end(),
    );
    await text(server.url, WRITTEN, post);
    expect(server.requests[1]).toMatchObject({
      method,
      url: "/%C3%A9",
      headers: post.headers,
      body: Buffer.from(body),
    });
  });

  test("loop is given up", async () => {
    const server = await answering(302, { location: "/" });
    expect(await failureOf(text(server.url, WRITTEN))).toMatchObject({
      permanent: true,
      message: expect.stringContaining("10 redirects"),
    });
    expect(server.requests).toHaveLength(11);
  });

  test("to another scheme is refused", async () => {
    const server = await answering(302, { location: "data:,text" });
    expect((await failureOf(text(server.url, WRITTEN))).message).toContain("Only http:// and https://");
  });

  test("is handed back when asked for", async () => {
    const server = await answering(302, { location: "/next" });
    expect((await client.fetch(server.url, { redirect: "manual" }, WRITTEN)).status).toBe(302);
  });
});

test("a bound secret goes to its hosts only, written, allowed or redirected to", async () => {
  const other = await mockServer();
  const bound = await answering(307, { location: other.url });
  allow = ["127.0.0.1"];
  const trust = { ...WRITTEN, boundSecrets: [{ name: "KEY", hosts: [`127.0.0.1:${bound.port}`] }] };
  for (const url of [other.url, bound.url])
    expect(await failureOf(text(url, trust))).toMatchObject({
      permanent: true,
      message: expect.stringContaining(`${other.port} with the secret KEY`),
    });
  expect([bound.requests.length, other.sockets.length]).toEqual([1, 0]);
});

test("a body streams, and an abort ends it with the signal's reason and closes the connection", async () => {
  const server = await mockServer((_request, response) => response.write("first"));
  const controller = new AbortController();
  const reader = (await client.fetch(server.url, { signal: controller.signal }, WRITTEN)).body.getReader();
  expect(String((await reader.read()).value)).toBe("first");
  const reason = new Error("cancelled");
  controller.abort(reason);
  await expect(reader.read()).rejects.toBe(reason);
  await expect.poll(() => server.sockets[0].destroyed, { timeout: 30_000 }).toBe(true);
});

test("closing the client ends a call that is under way", async () => {
  const server = await mockServer(() => void client.close());
  expect(await failureOf(text(server.url, WRITTEN))).toMatchObject({ code: "agent_error" });
});

test("an abort is heeded while a connection is still being made", async () => {
  const controller = new AbortController();
  const reason = new Error("cancelled");
  const closed = vi.fn();
  // It never answers the TLS greeting.
  const server = createServer((socket) =>
    socket
      .on("data", () => controller.abort(reason))
      .on("error", () => {})
      .on("close", closed),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  await expect(text(`https://127.0.0.1:${server.address().port}`, WRITTEN, { signal: controller.signal })).rejects.toBe(
    reason,
  );
  await client.close();
  await expect.poll(() => closed, { timeout: 20_000 }).toHaveBeenCalled();
  server.close();
});

describe("a failed connection names its cause, and may be retried", () => {
  const expectCause = async (call, cause) =>
    expect(await failureOf(call)).toEqual({ code: "agent_error", message: expect.stringContaining(cause) });

  test("an unknown name", () => expectCause(text("http://unknown.test", FROM_DATA), "no host has that name"));

  test("no TLS", async () =>
    expectCause(text((await mockServer()).url.replace("http", "https"), WRITTEN), "does not speak TLS"));

  test("closed before the answer", async () => {
    const server = await mockServer((_request, response) => response.destroy());
    await expectCause(text(server.url, WRITTEN), "closed before the answer was complete");
  });

  test("closed in the body", async () => {
    const server = await mockServer((_request, response) => response.write("half", () => response.destroy()));
    await expectCause(text(server.url, WRITTEN), "closed before the answer was complete");
  });
});

describe("a proxy of the environment", () => {
  afterEach(() => vi.unstubAllEnvs());
  function useProxy(url) {
    for (const name of ["http_proxy", "https_proxy"]) vi.stubEnv(name, url);
    vi.stubEnv("no_proxy", "");
    client = new GuardedClient(() => ({ allow, use_proxy: true }));
  }

  test("takes the calls to written and allowed hosts, but none to loopback or that must be checked", async () => {
    const [proxy, near] = [await answering(200, {}, "proxied"), await mockServer()];
    useProxy(`http://me:pass@127.0.0.1:${proxy.port}`);
    allow = ["listed.test"];
    expect(await text("http://far.test/a?b", WRITTEN)).toBe("proxied");
    expect(await text("http://listed.test/", FROM_DATA)).toBe("proxied");
    expect(await text(near.url, WRITTEN)).toBe("ok");
    expect(await failureOf(text(`http://mock.test:${near.port}`, FROM_DATA))).toMatchObject(REFUSED);
    expect(proxy.requests).toMatchObject([
      { url: "http://far.test/a?b", headers: { host: "far.test", "proxy-authorization": `Basic ${btoa("me:pass")}` } },
      { url: "http://listed.test/" },
    ]);
  });

  test("that is no URL is refused without being shown", async () => {
    useProxy("me:pass@127.0.0.1");
    expect((await failureOf(text("http://far.test", WRITTEN))).message).toMatch(/^HTTP_PROXY [^@]+$/);
  });
});
