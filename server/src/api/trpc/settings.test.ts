import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { aimock, modelAt, PROVIDERS, rawModel } from "../../models/testing/model-server.ts";
import { writeFiles } from "../../testing/folder.ts";
import { testRuntime } from "../../testing/runtime.ts";
import { OWNER } from "../caller.ts";
import { settingsRouter } from "./settings.ts";

const KEY = "sk-0123456789";
const REFERENCE = "{{ secrets.MAIN_API_KEY }}";

async function settings(files = {}) {
  const { project, runtime, folder } = await testRuntime(files);
  const read = (file) => (existsSync(join(folder, file)) ? readFileSync(join(folder, file), "utf8") : undefined);
  return { api: settingsRouter.createCaller({ project, runtime, caller: OWNER }), project, folder, read };
}

const answering = () =>
  rawModel(({ url, say, json }) => (url.endsWith("/models") ? json({ data: [{ id: "b" }, { id: "a" }] }) : say("Hi")));

test("a model's key goes to .env alone, and the rest of the file stays as it was", async () => {
  const text = "# Mine\r\nvars:\r\n    a: 1   # one\r\n";
  const { api, read, folder } = await settings({ "signalbox.yaml": text });
  await api.saveModel({
    name: "main",
    model: { model: "m", price: { input: 1, output: 2 } },
    key: ` ${KEY}\n`,
    isNew: true,
  });
  expect(read("signalbox.yaml").startsWith(text)).toBe(true);
  expect([read(".env"), read(".gitignore")]).toEqual([`MAIN_API_KEY=${KEY}\n`, ".env\n.signalbox/\n"]);
  expect(statSync(join(folder, ".env")).mode & 0o077).toBe(0);
  const shown = await api.get();
  expect(shown.secrets).toMatchObject([
    { name: "MAIN_API_KEY", is_set: true, hosts: ["api.openai.com:443"], models: ["main"] },
  ]);
  expect(JSON.stringify(shown) + read("signalbox.yaml")).not.toContain(KEY);
  await expect(api.saveModel({ name: "main", model: { model: "m" }, isNew: true })).rejects.toThrow("already a model");

  expect(await api.saveModel({ name: "main", model: { ...shown.models[0].settings, model: "n" } })).toEqual({
    cleared: [],
  });
  expect(await api.removeModel({ name: "main" })).toEqual({ cleared: ["MAIN_API_KEY"] });
  expect([read("signalbox.yaml"), read(".env")]).toEqual([text, ""]);
});

test.each(PROVIDERS)("a model that is not saved yet can be listed and tested: %s", async (provider) => {
  const server = await aimock(() => ({ content: "Hello there" }));
  const { api, read } = await settings();
  const draft = { model: modelAt(server, { provider }), key: KEY };
  expect(await api.testModel(draft)).toMatchObject({ reply: "Hello there" });
  expect((await api.listModels(draft)).length).toBeGreaterThan(0);
  expect(read(".env")).toBeUndefined();
});

test("a failed test names the cause and not the key", async () => {
  const server = await rawModel(({ refuse, headers }) => refuse(401, `Bad ${headers.authorization}`));
  const { api } = await settings();
  await expect(api.testModel({ model: modelAt(server), key: KEY })).rejects.toThrow(
    /answered 401.*Bearer \[secret api_key\].*Check the model's API key/,
  );
  await expect(api.testModel({ model: { model: "m", base_url: "localhost:1" } })).rejects.toThrow("must be an address");
});

test("a stored key is sent to no other host by a test, a list or a save", async () => {
  const [own, other] = [await answering(), await answering()];
  const { api, read } = await settings();
  await api.saveModel({ name: "main", model: modelAt(own), key: KEY });
  expect(await api.listModels({ name: "main", model: modelAt(own, { api_key: REFERENCE }) })).toEqual(["a", "b"]);
  expect(own.calls[0].headers.authorization).toBe(`Bearer ${KEY}`);

  for (const use of [{ api_key: REFERENCE }, { headers: { x: 'a {{- secrets["MAIN_API_KEY"] }}' } }]) {
    const model = modelAt(other, use);
    await expect(api.testModel({ name: "main", model })).rejects.toThrow("bound to");
    await expect(api.listModels({ model })).rejects.toThrow("bound to");
    await expect(api.saveModel({ name: "second", model })).rejects.toThrow("belongs to the model main");
  }
  expect(read(".env")).toContain(KEY);

  const moved = { name: "main", model: modelAt(other, { api_key: REFERENCE }) };
  expect(await api.saveModel(moved)).toEqual({ cleared: ["MAIN_API_KEY"] });
  await expect(api.testModel(moved)).rejects.toThrow("MAIN_API_KEY is not set");
  expect([read(".env"), other.calls]).toEqual(["", []]);
});

test("a key that two models share outlives one of them, and a new key for one is not the other's", async () => {
  const { api, read } = await settings();
  await api.saveModel({ name: "main", model: { model: "a" }, key: KEY });
  for (const name of ["second", "third"]) await api.saveModel({ name, model: { model: "b", api_key: REFERENCE } });
  await api.removeModel({ name: "third" });
  await api.saveModel({ name: "main", model: { model: "a", base_url: "https://example.com/v1" }, key: "another" });
  expect(read(".env")).toBe(`MAIN_API_KEY=${KEY}\nMAIN_API_KEY_2=another\n`);
});

test("a key that is written out in the file is never shown, and stays with its host", async () => {
  const [own, other] = [await answering(), await answering()];
  const main = modelAt(own, { api_key: KEY, headers: { "X-Token": "t-0123456789", "X-Team": "blue" } });
  const { api, project } = await settings({ "signalbox.yaml": JSON.stringify({ models: { main } }) });
  const [{ settings: model }] = (await api.get()).models;
  expect(JSON.stringify(model)).not.toContain("0123456789");
  await api.saveModel({ name: "main", model: { ...model, model: "n" } });
  expect(project.settings.models.main).toMatchObject({ ...main, model: "n" });
  for (const call of [api.testModel, api.listModels, api.saveModel])
    await expect(call({ name: "main", model: { ...model, ...modelAt(other) } })).rejects.toThrow(
      "not sent to another host",
    );
  expect(other.calls).toEqual([]);
});

test("a secret of the environment cannot be cleared, so its binding cannot be loosened", async () => {
  vi.stubEnv("SIGNALBOX_SECRET_MAIN_API_KEY", KEY);
  onTestFinished(() => vi.unstubAllEnvs());
  const main = { model: "m", api_key: REFERENCE };
  const { api } = await settings({ "signalbox.yaml": JSON.stringify({ models: { main } }) });
  for (const change of [
    () => api.removeModel({ name: "main" }),
    () => api.saveModel({ name: "main", model: { ...main, base_url: "http://api.openai.com/v1" } }),
    () => api.setSecret({ name: "MAIN_API_KEY", value: "x" }),
  ])
    await expect(change()).rejects.toThrow("comes from the server's environment");
});

test("a secret's hosts change only together with its value", async () => {
  const { api, read, project } = await settings();
  await api.setSecret({ name: "CRM", value: "one", hosts: ["crm.example.com"] });
  await api.setSecret({ name: "CRM", value: "two'\"`#\n" });
  expect([project.secrets.read("CRM"), project.boundHosts("CRM")]).toEqual(["two'\"`#\n", ["crm.example.com"]]);
  await expect(api.setSecret({ name: "CRM", hosts: ["other.example.com"] })).rejects.toThrow();
  await expect(api.setSecret({ name: "CRM", value: "x", hosts: ["https://a/b"] })).rejects.toThrow("must be a host");
  await expect(api.setSecret({ name: "A\nB", value: "x" })).rejects.toThrow();
  await api.removeSecret({ name: "CRM" });
  expect([read(".env"), read("signalbox.yaml")]).toEqual(["", ""]);
});

test("a var takes any value, and reaches no other setting, not even through an alias", async () => {
  const { api, project } = await settings({
    "signalbox.yaml": "vars:\n  program: &program node\nmcp_servers:\n  local: { command: *program }\n",
    ".env": `KEY=${KEY}`,
  });
  for (const value of ["sh", "007", "a: b\nmcp_servers: {}\n", "", null, [1, { 名: "# x" }], 0.5]) {
    await api.setVar({ name: "program", value });
    expect([project.settings.vars, project.settings.mcp_servers]).toEqual([
      { program: value },
      { local: { command: "node" } },
    ]);
  }
  for (const value of ["{{ secrets.KEY }}", `Bearer ${KEY}`])
    await expect(api.setVar({ name: "v", value })).rejects.toThrow("secret");
  await api.removeVar({ name: "program" });
  expect(project.settings.vars).toEqual({});
});

test("a file with an error is left alone", async () => {
  const { api, read, folder } = await settings();
  writeFiles(folder, { "signalbox.yaml": "modles: {}\n" });
  await expect(api.saveModel({ name: "main", model: { model: "m" }, key: KEY })).rejects.toThrow("Mend it first");
  expect([read("signalbox.yaml"), read(".env")]).toEqual(["modles: {}\n", undefined]);
});
