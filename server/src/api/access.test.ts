import { once } from "node:events";
import { statSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { tempFolder } from "../testing/folder.ts";
import { serve, TOKEN } from "../testing/process.ts";

const bearer = { authorization: `Bearer ${TOKEN}` };

async function ask(url, headers = {}) {
  const [response] = await once(get(url, { headers }), "response");
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

function openSocket(local, headers) {
  const socket = new WebSocket(`${local.replace("http", "ws")}/trpc`, { headers });
  return new Promise((resolve) => {
    socket.on("open", () => resolve(socket.close() ?? "open"));
    socket.on("unexpected-response", async (_, response) => resolve(`${response.statusCode} ${await text(response)}`));
  });
}

test("the API needs the token or the cookie that the printed address sets", async () => {
  const { local } = await serve(tempFolder());
  expect((await ask(`${local}/healthz`)).status).toBe(200);
  for (const path of ["/api/v1/runs", "/api/v1/openapi.json", "/trpc/flows.list"])
    for (const headers of [{}, { authorization: "Bearer wrong" }])
      expect((await ask(local + path, headers)).status, path).toBe(401);
  expect(await openSocket(local, {})).toMatch(/^401 .*token/);
  expect((await ask(`${local}/?token=wrong`)).status).toBe(401);

  const { status, headers } = await ask(`${local}//flows/a?token=${TOKEN}&tab=1`);
  expect([status, headers.location]).toEqual([302, "/flows/a?tab=1"]);
  expect(headers["set-cookie"][0]).toMatch(/HttpOnly.*SameSite/);
  const cookie = headers["set-cookie"][0].split(";")[0];
  expect((await ask(`${local}/trpc/flows.list`, { cookie })).status).toBe(200);
  expect(await openSocket(local, { cookie, origin: local })).toBe("open");
});

test("a foreign Origin or Host is refused with the reason, and a public URL is not", async () => {
  const { local } = await serve(tempFolder({ "signalbox.yaml": "public_url: https://flows.example.com:8443" }));
  for (const [headers, says] of [
    [{ origin: "https://other.example" }, "Origin"],
    [{ origin: "http://127.0.0.1:1" }, "Origin"],
    [{ origin: "null" }, "Origin"],
    [{ host: "other.example" }, "Host"],
  ]) {
    expect(await ask(`${local}/api/v1/runs`, { ...bearer, ...headers })).toMatchObject({
      status: 403,
      text: expect.stringContaining(says),
    });
    expect(await openSocket(local, { ...bearer, ...headers })).toMatch(new RegExp(`^403 .*${says}`));
  }
  const proxied = { ...bearer, origin: "https://flows.example.com:8443" };
  for (const headers of [proxied, ...["", ":8443"].map((port) => ({ ...proxied, host: `flows.example.com${port}` }))]) {
    expect((await ask(`${local}/api/v1/runs`, headers)).status).toBe(200);
    expect(await openSocket(local, headers)).toBe("open");
  }
});

test("the token that is made at the first start is private, and stays", async () => {
  const folder = tempFolder();
  const tokenOf = async () => new URL((await serve(folder, { SIGNALBOX_TOKEN: "" })).url).searchParams.get("token");
  const first = await tokenOf();
  expect(first).toHaveLength(32);
  expect(await tokenOf()).toBe(first);
  expect(statSync(join(folder, ".signalbox/token")).mode & 0o077).toBe(0);
});
