import { once } from "node:events";
import { writeBundle } from "@signalbox/shared/language/bundle";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { mockServer } from "../network/testing/mock-server.ts";
import { testApi } from "../testing/api.ts";
import { flowText } from "../testing/folder.ts";
import { eventually } from "../testing/process.ts";

test("a flow that is imported or looked at runs nothing, and no run route takes a definition", async () => {
  const outside = await mockServer((_, response) => response.end());
  const steps = [{ id: "a", target: "http", with: { url: outside.url } }];
  const text = flowText("eager", steps, { triggers: [{ cron: "* * * * * *" }] });
  const { owner } = await testApi({ "flows/calm.yaml": flowText("calm", [{ id: "a", payload: "calm" }]) });
  const files = { "flows/other.yaml": text.replace("eager", "other"), "flows/other.test.yaml": "cases: [{ name: a }]" };
  const zipOf = (texts) => Buffer.from(writeBundle(new Map(Object.entries(texts)))).toString("base64");

  expect((await owner.mutate("flows.import", { text, fileName: "eager.yaml" })).status).toBe(200);
  expect((await owner.mutate("flows.importBundle", { zip: zipOf(files) })).status).toBe(200);
  const withCode = await owner.mutate("flows.importBundle", { zip: zipOf({ ...files, "agents/a.ts": "" }) });
  expect(withCode.body.error.message).toContain("only YAML files");
  for (const query of ["flows.list", "flows.get", "flows.bundle"])
    expect((await owner.query(`${query}?input={"name":"eager"}`)).status).toBe(200);
  expect((await owner.api("GET", "/runs")).body.items).toEqual([]);

  expect((await owner.api("POST", "/flows/calm/runs", { text, steps })).status).toBe(400);
  expect((await owner.mutate("debug.start", { flow: text })).status).toBe(404);
  const { run_id } = (await owner.mutate("debug.start", { flow: "calm", text, steps })).body.result.data;
  await eventually(async () => expect((await owner.api("GET", `/runs/${run_id}`)).body.output).toBe("calm"));
  expect(outside.requests).toEqual([]);
});

test("a run goes on, and is stored, when the page that started it has gone", async () => {
  const held = [];
  const outside = await mockServer((_, response) => held.push(response));
  const steps = [
    { id: "a", target: "http", with: { url: outside.url }, next: "b" },
    { id: "b", payload: "done" },
  ];
  const { owner, local } = await testApi({ "flows/f.yaml": flowText("f", steps) });
  const { run_id, journal_id } = (await owner.mutate("debug.start", { flow: "f" })).body.result.data;
  const page = new WebSocket(`${local}/trpc`, { headers: { authorization: `Bearer ${owner.key}` } });
  await once(page, "open");
  page.send(JSON.stringify({ id: 1, method: "subscription", params: { path: "runs.events", input: { journal_id } } }));
  expect(String((await once(page, "message"))[0])).toContain("started");
  await eventually(() => expect(held).toHaveLength(1));
  page.close();
  await once(page, "close");
  held[0].end();
  await eventually(async () => expect((await owner.api("GET", `/runs/${run_id}`)).body.output).toBe("done"));
});

test("a flow that reads a deleted step is refused, and leaves no run", async () => {
  const { owner } = await testApi({ "flows/f.yaml": flowText("f", [{ id: "b", payload: "{{ steps.draft }}" }]) });
  expect((await owner.api("POST", "/flows/f/runs", {})).body.error).toMatchObject({
    code: "not_compiled",
    message: expect.stringContaining("draft"),
  });
  expect((await owner.api("GET", "/runs")).body.items).toEqual([]);
});
