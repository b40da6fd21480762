import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { readBundle, writeBundle } from "@signalbox/shared/language/bundle";
import { expect, test } from "vitest";
import { flowText, tempFolder, writeFiles } from "../testing/folder.ts";
import { signalbox } from "../testing/process.ts";

const EVERYTHING = `\uFEFF# Every feature, as Windows saves it.
workflow: 订单
format: 1
input: { type: object, properties: { items: { type: array, default: [] } } }
limits: { max_rounds: 3, budget: { tokens: 1000 } }
x-call: &call
    target: http
    retry: { times: 2, delay: 1s }
agents:
    own: { kind: flow, with: { name: by_agent } }
steps:
-   id: 007   # a number
    parallel: [fetch, { when: { field: input.items, exists: true }, next: each }]
-   <<: *call
    id: fetch
    with: { url: "http://127.0.0.1/", headers: { Authorization: "Bearer {{ secrets.SHOP }}" }, limiter: shop }
    fallback: { target: absent_agent }
    cache: 5m
    next: meet
-   { id: each, target: flow, with: { name: child }, for_each: "{{ input.items }}", next: meet }
-   id: meet
    join: { timeout: 3s, partial: true }
    target: "*"
    action: sort
    on_error: ask
    branch:
    -   when: { field: payload.again, equal: true }
        next: 007
    -   else: write
-   { id: write, target: llm, with: { model: large, tools: [search, "flow:absent_flow", "agent:own"] }, next: coded }
-   { id: coded, target: coded }
-   { id: ask, target: human }
output: "{{ steps.007 }}"
layout: { 007: [0, 0], $notes: [{ text: 'a note', at: [0, -80] }] }`.replaceAll("\n", "\r\n");

const PROJECT = {
  "flows/main.yaml": EVERYTHING,
  "flows/child.yaml": flowText("child", [{ id: "a", target: "caller" }]),
  "flows/by_agent.yml": flowText("by_agent", [{ id: "a", target: "flow", with: { name: "child" } }]),
  "flows/unrelated.yaml": flowText("unrelated", [{ id: "a", target: "unused" }]),
  "agents/caller.yaml": 'kind: http\nwith: { url: "http://127.0.0.1/?key={{ secrets.KEY }}" }\n',
  "agents/sorter.yaml": "kind: code\nactions: [sort]\nwith: { source: return 1 }\n",
  "agents/unused.yaml": "kind: fail\n",
  "agents/coded.ts": "export default { handle() {} };",
  ".env": "SHOP=value-of-shop\nKEY=value-of-key\n",
};

async function json(cwd, ...args) {
  const { status, stdout } = await signalbox([...args, "--json"], { cwd });
  return { status, ...JSON.parse(stdout) };
}

test("a flow with every feature goes to an empty project, comes out byte for byte, and what it lacks is named", async () => {
  const [from, to, alone] = [tempFolder(PROJECT), tempFolder(), tempFolder()];
  const zip = join(from, "out.zip");
  const exported = await signalbox(["export", "订单", "--bundle", "-o", zip], { cwd: from });
  expect(exported.stderr).toContain("agents/coded.ts is code");
  const files = [
    "flows/main.yaml",
    "flows/child.yaml",
    "flows/by_agent.yml",
    "agents/caller.yaml",
    "agents/sorter.yaml",
  ];
  expect([...readBundle(readFileSync(zip))]).toEqual(files.map((file) => [file, PROJECT[file]]));

  expect(await json(to, "import", zip)).toMatchObject({
    status: 0,
    name: "订单",
    added: files,
    missing: {
      agents: ["absent_agent", "coded"],
      actions: [],
      flows: ["absent_flow"],
      models: ["large"],
      tools: ["search"],
      secrets: ["KEY", "SHOP"],
      limiters: ["shop"],
    },
  });
  expect((await json(to, "export", "订单", "--bundle")).zip).toBe(readFileSync(zip, "base64"));
  expect((await signalbox(["export", "订单"], { cwd: to })).stdout).toBe(EVERYTHING);

  const { stdout } = await signalbox(["import", join(from, "flows/main.yaml"), "--project", alone]);
  expect(stdout).toContain("Missing actions: sort\nMissing flows: absent_flow, by_agent, child\nMissing models: large");
  expect((await signalbox(["export", "flows/订单.yaml"], { cwd: alone })).stdout).toBe(EVERYTHING);
});

test("nothing is overwritten unless that is asked for, and then the old file is kept", async () => {
  const [mine, theirs] = ["mine", "theirs"].map((id) => flowText("a", [{ id }]));
  const other = flowText("other", [{ id: "a" }]);
  const folder = tempFolder({
    "flows/old.yaml": mine,
    "flows/b.yaml": other,
    "a.yaml": theirs,
    "a.zip": writeBundle(
      new Map([
        ["flows/b.yaml", flowText("b", [{ id: "a" }])],
        ["flows/a.yaml", theirs],
      ]),
    ),
  });
  const read = (file) => readFileSync(join(folder, file), "utf8");
  expect(await json(folder, "import", "a.zip")).toMatchObject({
    status: 2,
    error: { code: "conflict", message: expect.stringMatching(/flows\/old.yaml.*--replace/) },
  });
  expect(readdirSync(join(folder, "flows"))).toEqual(["b.yaml", "old.yaml"]);
  expect(await json(folder, "import", "a.yaml")).toMatchObject({ name: "a_2", renamed_from: "a" });
  expect((await json(folder, "export", "a", "-o", "a.yaml")).error.code).toBe("conflict");

  expect(await json(folder, "import", "a.zip", "--replace")).toMatchObject({
    added: ["flows/b_2.yaml"],
    replaced: ["flows/old.yaml"],
  });
  const [kept] = readdirSync(join(folder, ".signalbox/deleted"));
  expect([read("flows/old.yaml"), read("flows/b.yaml"), read(`.signalbox/deleted/${kept}`)]).toEqual([
    theirs,
    other,
    mine,
  ]);
  expect(await json(folder, "import", "a.zip")).toMatchObject({ status: 0, added: [], replaced: [] });
});

test("a file that cannot be a flow is refused with its place, and nothing is written", async () => {
  const [given, folder] = [tempFolder(), tempFolder()];
  const good = ["flows/good.yaml", flowText("good", [{ id: "a" }])];
  const cases = [
    ["", "line 1, column 1: The file is empty"],
    ["workflow: a\nsteps:\n  - id: a\n   next: b\n", "line 4, column 1"],
    ["workflow: a\nformat: 2\nsteps: [{ id: a }]\n", "line 2, column 1: This flow has format 2"],
    [Buffer.from("workflow: é", "latin1"), "not UTF-8"],
    [writeBundle(new Map([good, ["agents/a.ts", ""]])), 'It holds "agents/a.ts"'],
    [writeBundle(new Map([good, ["agents/a.yaml", "a:\n\tb: 1"]])), "agents/a.yaml, line 2, column 1"],
    [writeBundle(new Map([good, ["flows/again.yaml", good[1]]])), 'define "good"'],
    [writeBundle(new Map([["agents/a.yaml", "kind: fail"]])), "holds no flow"],
  ];
  for (const [content, cause] of cases) {
    writeFiles(given, { file: content });
    const { status, error } = await json(folder, "import", join(given, "file"));
    expect([status, error.message]).toEqual([2, expect.stringContaining(cause)]);
  }
  expect(readdirSync(folder)).toEqual([]);
});

test("an export warns of a secret that is written out, in a comment or an agent too", async () => {
  const text = "# was https://me:hunter22@example.com\nworkflow: a\nsteps: [{ id: a, target: b }]\n";
  const cwd = tempFolder({
    "flows/a.yaml": text,
    "agents/b.yaml": "kind: http\nwith:\n  auth: { user: u, password: p }",
  });
  expect(await signalbox(["export", "a"], { cwd })).toMatchObject({
    stdout: text,
    stderr: expect.stringContaining("flows/a.yaml:1: warning literal_secret"),
  });
  expect((await json(cwd, "export", "a", "--bundle")).secrets).toEqual([
    { file: "flows/a.yaml", line: 1 },
    { file: "agents/b.yaml", line: 3 },
  ]);
});

test("the schema is printed, or written where an editor finds it", async () => {
  const [fresh, used] = [tempFolder(), tempFolder({ ".vscode/settings.json": "// mine" })];
  const { stdout } = await signalbox(["schema"], { cwd: fresh });
  expect([JSON.parse(stdout).required, existsSync(join(fresh, ".vscode"))]).toEqual([["workflow", "steps"], false]);
  await signalbox(["schema", "--write"], { cwd: fresh });
  const [file] = Object.keys(JSON.parse(readFileSync(join(fresh, ".vscode/settings.json"), "utf8"))["yaml.schemas"]);
  expect(readFileSync(join(fresh, file), "utf8")).toBe(stdout);
  expect((await signalbox(["schema", "--write"], { cwd: used })).stdout).toContain('needs "yaml.schemas"');
  expect(readFileSync(join(used, ".vscode/settings.json"), "utf8")).toBe("// mine");
});
