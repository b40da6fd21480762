import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { flowText } from "../../testing/folder.ts";
import { listener, postOffice, routesFile } from "../../testing/post.ts";
import { eventually } from "../../testing/process.ts";
import { OWNER } from "../caller.ts";
import { agentsRouter } from "./agents.ts";
import { routesRouter } from "./routes.ts";

async function routes(files = {}) {
  const office = await postOffice(files);
  const { project, runtime } = office;
  return { ...office, api: routesRouter.createCaller({ project, runtime, caller: OWNER }) };
}

test("the first save makes a file, and a stale save is refused", async () => {
  const { api, folder, edit } = await routes();
  const { text: empty, revision } = await api.get({ name: "main.yaml" });
  expect(empty).toBe("");
  const text = "routes:\r\n  - { id: a, topic: a.b, to: a }\r\n";
  const saved = await api.save({ name: "main.yaml", text, base: revision });
  expect(readFileSync(join(folder, "routes/main.yaml"), "utf8")).toBe(text);
  expect((await api.wiring()).routes).toMatchObject([{ file: "routes/main.yaml", definition: { id: "a" } }]);

  await edit({ "routes/main.yaml": "# theirs\n" });
  await expect(api.save({ name: "main.yaml", text: "", base: saved.revision })).rejects.toMatchObject({
    code: "CONFLICT",
  });
  await api.remove({ name: "main.yaml" });
  expect(existsSync(join(folder, "routes/main.yaml"))).toBe(false);
  const [kept] = readdirSync(join(folder, ".signalbox/deleted"));
  expect(readFileSync(join(folder, ".signalbox/deleted", kept), "utf8")).toBe("# theirs\n");
});

test("only YAML under routes/ is read, written or removed", async () => {
  const { api } = await routes({ "signalbox.yaml": "vars: {}", "routes/Mine.yaml": "", "routes/x.ts": "" });
  for (const name of ["../signalbox.yaml", "x.ts", "a/b.yaml", ".hidden.yaml", "", "a.yaml\n", "mine.yaml"])
    for (const call of [api.get, api.remove, (file) => api.save({ ...file, text: "", base: "" })])
      await expect(call({ name }), name).rejects.toMatchObject({ code: "BAD_REQUEST" });
});

test("an explanation gives each route's verdict, with the schema's defaults, and sends nothing", async () => {
  const schema = { type: "object", properties: { total: { type: "number", default: 500 } } };
  const { api, heard, letters } = await routes({
    ...listener("a", ["order.*"]),
    ...routesFile(
      [
        { id: "off", topic: "order.*", to: "a", disabled: true },
        { id: "other", topic: "user.*", to: "a" },
        { id: "vip", from: "vip", topic: "order.*", to: "a" },
        { id: "small", topic: "order.*", when: { field: "payload.total", lt: 100 }, to: "a" },
        { id: "rest", topic: "order.*", to: ["ghost", "a"] },
        { id: "never", topic: "order.*", to: "a" },
      ],
      { "order.new": { schema } },
    ),
  });
  const answer = await api.explain({ topic: "order.new" });
  expect(answer.verdicts.map(({ outcome }) => outcome)).toEqual("disabled topic from when taken unreached".split(" "));
  expect(answer).toMatchObject({
    refusal: undefined,
    hasSchema: true,
    targets: [{ to: "a", isAvailable: true }],
    unfit: [{ to: "ghost", cause: "no_agent" }],
  });
  expect((await api.explain({ topic: "order.new", payload: { total: "x" } })).refusal).toContain("payload.total");
  expect([heard, await letters()]).toEqual([[], []]);
});

test("traffic counts a broadcast once for its sender, and a trace lists all its deliveries", async () => {
  const { api } = await routes({
    ...listener("relay", ["in"], 'return context.reply({ topic: "out", payload: 1 })'),
    ...listener("a", ["out"]),
    ...listener("b", ["out"]),
    "flows/f.yaml": flowText("f", [{ id: "p", target: "publish", with: { topic: "in" } }]),
  });
  expect((await api.wiring()).publishers).toEqual([{ flow: "f", topic: "in" }]);
  const { id, trace_id } = await api.send({ topic: "in", from: "shop" });
  await api.send({ topic: "nowhere" });
  await eventually(async () => expect((await api.live.trace({ id: trace_id })).items).toHaveLength(3));
  const { sent, delivered, undelivered } = await api.live.traffic();
  const lanes = (list) => list.map(({ topic, name, count }) => `${topic} ${name} ${count}`).sort();
  expect(lanes(sent)).toEqual(["in shop 1", "out relay 1"]);
  expect(lanes(delivered)).toEqual(["in relay 1", "out a 1", "out b 1"]);
  expect(undelivered).toEqual([{ topic: "nowhere", count: 1 }]);
  expect(await api.live.fate({ id })).toMatchObject({ reply: { payload: 1 }, deliveries: [{ to: "relay" }] });
});

test("an agent's topics are changed on their own line, and only in YAML", async () => {
  const text = "# Mine\r\nkind: wait   # slow\r\nwith: { for: 1ms }\r\n";
  const { project, runtime, folder } = await routes({ "agents/y.yaml": text, ...listener("code", []) });
  const api = agentsRouter.createCaller({ project, runtime, caller: OWNER });
  await api.setConsumes({ name: "y", consumes: ["order.*"] });
  expect((await api.list()).find(({ name }) => name === "y").consumes).toEqual(["order.*"]);
  await api.setConsumes({ name: "y", consumes: [] });
  expect(readFileSync(join(folder, "agents/y.yaml"), "utf8")).toBe(text);
  await expect(api.setConsumes({ name: "code", consumes: ["a"] })).rejects.toMatchObject({ code: "NOT_FOUND" });
});
