import { expect, test } from "vitest";
import { flowText, tempFolder } from "../../testing/folder.ts";
import { serve, signalbox, TOKEN } from "../../testing/process.ts";
import { testRuntime } from "../../testing/runtime.ts";

const PAGE = Buffer.from("<script>alert(1)</script>\xff", "latin1");
const input = { type: "object", required: ["doc"], properties: { doc: { type: "string", format: "file" } } };
const FLOW = flowText("f", [{ id: "a", payload: "{{ input.doc }}" }], { input });

test("an upload is a run's input, and comes back only as a download", async () => {
  const { api, start, local } = await serve(tempFolder({ "flows/f.yaml": FLOW }));
  const { status, body: doc } = await api("POST", `/files?name=${encodeURIComponent("报告.html")}`, PAGE);
  expect([status, doc]).toEqual([
    201,
    { $file: expect.any(String), name: "报告.html", type: "text/html", size: PAGE.length },
  ]);
  expect((await start("f", { doc }, true)).output).toEqual(doc);
  expect((await start("f", { doc: "report.html" }, true)).error).toMatchObject({
    code: "invalid_input",
    message: expect.stringContaining("input.doc: it must be a file"),
  });

  const response = await fetch(`${local}/api/v1/payloads/${doc.$file}`, {
    headers: { authorization: `Bearer ${TOKEN}` },
  });
  expect(Buffer.from(await response.arrayBuffer())).toEqual(PAGE);
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "content-type": "application/octet-stream",
    "content-disposition": "attachment",
    "x-content-type-options": "nosniff",
  });
  expect((await api("POST", "/files", PAGE)).body.error.message).toContain("name is required");
  expect((await api("POST", "/files?name=big", Buffer.alloc(16 * 2 ** 20 + 1))).status).toBe(413);
});

test("`run --file` puts a file in the input", async () => {
  const cwd = tempFolder({ "f.yaml": FLOW, "a=b.png": PAGE });
  const run = (file) => signalbox(["run", "f.yaml", "--file", file], { cwd });
  expect(JSON.parse((await run("doc=a=b.png")).stdout)).toMatchObject({ name: "a=b.png", type: "image/png" });
  expect(await run("doc=gone.png")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("gone.png cannot be read"),
  });
});

test("an upload that no run has used goes after a day", async () => {
  const { runtime, run } = await testRuntime({ "flows/f.yaml": FLOW });
  const { payloads } = runtime.store;
  const [used, unused] = [await payloads.upload(PAGE), await payloads.upload(Buffer.from("x"))];
  await run("f", { doc: { $file: used, name: "a", type: "text/html", size: PAGE.length } });
  await payloads.prune(Date.now());
  expect(await payloads.bytes(unused)).toBeDefined();
  await payloads.prune(Date.now() + 25 * 3_600_000);
  expect([await payloads.bytes(used), await payloads.bytes(unused)]).toEqual([PAGE, undefined]);
});
