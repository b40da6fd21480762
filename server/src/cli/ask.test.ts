import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { flowText, tempFolder } from "../testing/folder.ts";
import { BIN, eventually } from "../testing/process.ts";

// Node cannot open a terminal of its own, and only util-linux's `script` takes these flags.
const hasScript = /util-linux/.test(String(spawnSync("script", ["--version"]).stdout));

function onTerminal(steps) {
  const cwd = tempFolder({ "f.yaml": flowText("f", steps) });
  const env = { ...process.env, NODE: process.execPath, BIN };
  const child = spawn("script", ["-qec", '"$NODE" "$BIN" run f.yaml', "/dev/null"], { cwd, env });
  onTestFinished(() => void child.kill("SIGKILL"));
  let screen = "";
  let read = 0;
  child.stdout.on("data", (text) => {
    screen += text;
  });
  return {
    ended: once(child, "close").then(([status]) => ({ status, screen })),
    async answer(prompt, keys) {
      await eventually(() => expect(screen.slice(read)).toContain(prompt));
      read = screen.length;
      child.stdin.write(keys);
    },
  };
}

test.runIf(hasScript)("on a terminal, `run` asks each question, and again after a wrong answer", async () => {
  const form = { type: "object", properties: { score: { type: "integer", maximum: 5 }, ok: { type: "boolean" } } };
  const { answer, ended } = onTerminal([
    { id: "edit", target: "human", with: { prompt: "Fine?\u001b[2J" }, next: "rate" },
    { id: "rate", target: "human", with: { form }, next: "both" },
    { id: "both", payload: "{{ steps.edit.n }} and {{ payload.score }}, {{ payload.ok }}" },
  ]);
  await answer("[e]dit", "e\n");
  await answer("as JSON", '{"n": 7}\n');
  for (const score of [9, 4]) {
    await answer("[f]ill in", "f\n");
    await answer("score (integer)", `${score}\n`);
    await answer("ok (y or n)", "y\n");
  }
  const { status, screen } = await ended;
  expect(screen).toContain("payload.score: 9 is greater than 5");
  expect(screen).toContain('"7 and 4, true"');
  expect(screen).not.toContain("\u001b[2J");
  expect(status).toBe(0);
});

test.runIf(hasScript).each([
  ["Ctrl-D leaves the question open", "\u0004", 3, "waits for a person"],
  ["Ctrl-C cancels the run", "\u0003", 1, "was cancelled"],
])("%s", async (_, key, status, said) => {
  const { answer, ended } = onTerminal([{ id: "ask", target: "human" }]);
  await answer("[a]pprove", key);
  expect(await ended).toMatchObject({ status, screen: expect.stringContaining(said) });
});
