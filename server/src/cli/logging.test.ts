import { join } from "node:path";
import { expect, test } from "vitest";
import { flowText, tempFolder, writeFiles } from "../testing/folder.ts";
import { eventually, serve, signalbox } from "../testing/process.ts";

const FILES = {
  ".env": "KEY='sk-very\"secret'\n",
  "agents/moody.ts": `export default { handle({ payload }) {
  if (payload.fails) throw new Error('Refused sk-very"secret');
  return payload;
} };`,
  "flows/f.yaml": flowText("f", [{ id: "a", target: "moody", retry: { times: 1, delay: "1ms" } }]),
};
const linesOf = ({ stderr }) =>
  stderr
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

test("a server logs failures, and at debug every delivery, with ids but no payload or secret", async () => {
  const folder = tempFolder(FILES);
  const server = await serve(folder);
  await server.start("f", { text: "PRIVATE" }, true);
  const { trace_id, run_id } = await server.start("f", { text: "PRIVATE", fails: true }, true);
  const error = { code: "agent_error", message: expect.stringContaining("Refused [secret KEY]") };
  const delivery = { trace_id, run_id, flow: "f", step: "a", agent: "moody", topic: null, error };
  await eventually(() =>
    expect(linesOf(server.output)).toMatchObject([
      { level: "info", ...delivery, attempt: 1 },
      { level: "warn", ...delivery, attempt: 2, msg: "A delivery failed." },
      { level: "warn", trace_id, run_id, step: "a", error, msg: "A run failed." },
    ]),
  );

  writeFiles(folder, { "signalbox.yaml": "log_level: debug" });
  await eventually(async () => {
    await server.start("f", { text: "PRIVATE" }, true);
    expect(linesOf(server.output).slice(-2)).toMatchObject([
      { level: "debug", agent: "moody", msg: "A message was delivered." },
      { level: "debug", status: "succeeded", msg: "A run ended." },
    ]);
  });
  expect(server.output.stderr).not.toMatch(/PRIVATE|sk-very/);
});

test("the run command logs its run only when the environment asks", async () => {
  const folder = tempFolder(FILES);
  const args = ["run", join(folder, "flows/f.yaml"), "--project", folder, "--json", "--input", '{"fails":true}'];
  const run = (SIGNALBOX_LOG_LEVEL) => signalbox(args, { env: { SIGNALBOX_LOG_LEVEL } });
  expect(await run("")).toMatchObject({ status: 1, stderr: "" });
  expect(linesOf(await run("WARN")).map(({ msg }) => msg)).toEqual(["A delivery failed.", "A run failed."]);
  expect((await run("loud")).stderr).toContain("SIGNALBOX_LOG_LEVEL must be one of");
});
