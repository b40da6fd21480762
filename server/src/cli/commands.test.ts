import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { flowText, tempFolder, writeFiles } from "../testing/folder.ts";
import { signalbox } from "../testing/process.ts";

async function json(cwd, ...args) {
  const { status, stdout } = await signalbox([...args, "--json"], { cwd });
  return { status, answer: JSON.parse(stdout) };
}

test("init writes flows that compile and lack only a model, and overwrites nothing", async () => {
  const folder = tempFolder({ "signalbox.yaml": "# mine\n", ".gitignore": "node_modules" });
  expect((await signalbox(["init", folder])).status).toBe(0);
  expect(readFileSync(join(folder, "signalbox.yaml"), "utf8")).toBe("# mine\n");
  expect(readFileSync(join(folder, ".gitignore"), "utf8")).toBe("node_modules\n.env\n.signalbox/\n");
  const flows = readdirSync(join(folder, "flows")).map((name) => `flows/${name}`);
  expect(flows.length).toBeGreaterThanOrEqual(5);
  const { diagnostics } = (await json(folder, "validate", ...flows)).answer;
  const saySo = flows.filter((file) => readFileSync(join(folder, file), "utf8").includes("Needs a model"));
  expect([...new Set(diagnostics.map(({ file }) => file))]).toEqual(saySo);
  writeFiles(folder, { "signalbox.yaml": "models: { local: { model: any } }" });
  expect(await json(folder, "validate", ...flows)).toEqual({ status: 0, answer: { ok: true, diagnostics: [] } });
});

test("validate reports every file, and runs and writes nothing", async () => {
  const agent = 'import { writeFileSync } from "node:fs"; writeFileSync("ran", ""); export default { handle() {} };';
  const folder = tempFolder({
    "agents/eager.ts": agent,
    "good.yaml": flowText("good", [{ id: "a", target: "eager" }]),
    "bad.yaml": "workflow: bad\nsteps:\n  - id: a\n    next: b\n",
  });
  const { status, answer } = await json(folder, "validate", "good.yaml", "bad.yaml", "absent.yaml");
  expect(status).toBe(2);
  expect(answer.diagnostics).toEqual([
    {
      severity: "error",
      code: "unknown_step",
      message: expect.any(String),
      file: "bad.yaml",
      line: 4,
      column: 5,
      step: "a",
    },
    expect.objectContaining({ file: "absent.yaml", message: "There is no such file." }),
  ]);
  expect([existsSync(join(folder, "ran")), existsSync(join(folder, ".signalbox"))]).toEqual([false, false]);
});

test("run prints one JSON value, whatever its agents print or leave running", async () => {
  const agent =
    'export default { handle({ payload }) { console.log("noise"); setInterval(() => {}, 1000); Promise.reject(new Error("stray")); return payload; } };';
  const folder = tempFolder({
    "agents/noisy.ts": agent,
    "f.yaml": flowText("f", [{ id: "a", target: "noisy" }]),
    "input.json": `\uFEFF{"text": "${"你好".repeat(100_000)}"}\r\n`,
  });
  const { status, answer } = await json(folder, "run", "f.yaml", "--input", "@input.json");
  expect([status, answer.output.text.length]).toEqual([0, 200_000]);
});

test.each([
  [["run", "f.yaml", "--input", "{oops"], "--input cannot be read as JSON"],
  [["run", "f.yaml", "--input", "@absent.json"], "absent.json"],
  [["run", "f.yaml", "--project", "nowhere"], "There is no project folder"],
  [["run", "f.yaml", "--project", "damaged"], "cannot be opened"],
  [["serve", "--port", "0", "--project", "unsettled"], 'signalbox.yaml:1:1: There is no key "var"'],
  [["serve", "--port", "many"], "A port is a number"],
])("%j is refused with its cause", async (args, says) => {
  const folder = tempFolder({
    "f.yaml": flowText("f", [{ id: "a" }]),
    "damaged/.signalbox/signalbox.db": "not a database, but long enough to be read as one",
    "unsettled/signalbox.yaml": "var: {}",
  });
  expect(await json(folder, ...args)).toMatchObject({
    status: 2,
    answer: { error: { message: expect.stringContaining(says) } },
  });
});

test("several runs can make one database at once", async () => {
  const folder = tempFolder({ "f.yaml": flowText("f", [{ id: "a" }]) });
  const results = await Promise.all(
    [1, 2, 3, 4].map((input) => json(folder, "run", "f.yaml", "--input", String(input))),
  );
  expect(results.map(({ answer }) => answer.output)).toEqual([1, 2, 3, 4]);
});

test("a run's text gives a terminal no orders, and its JSON reads the same", async () => {
  const text = "\x1b[2J\x9b2J\rgone\u202e";
  const cwd = tempFolder({
    "f.yaml": flowText("f", [{ id: "a", target: "fail", with: { message: "{{ input.text }}" } }]),
  });
  const args = ["run", "f.yaml", "--input", JSON.stringify({ text })];
  expect((await signalbox(args, { cwd })).stderr).toContain("\\u001b[2J\\u009b2J\\u000dgone\\u202e");
  const { stdout } = await signalbox([...args, "--json"], { cwd });
  expect(stdout).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(stdout).error.message).toBe(text);
});

test("run takes a flow's name, as publish and test do", async () => {
  const folder = tempFolder({ "flows/other.yaml": flowText("greet", [{ id: "a", payload: "hello" }]) });
  expect(await json(folder, "run", "greet")).toMatchObject({ status: 0, answer: { output: "hello" } });
});
