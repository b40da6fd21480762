import { execFile, spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { serving } from "../server/src/api/faces/testing/serving.ts";
import { tempFolder } from "../server/src/testing/folder.ts";
import { sampleInput } from "../web/src/editor/calling/sample-input.ts";
import { PACKAGES, snippet } from "../web/src/editor/calling/snippets.ts";

const PROTOCOLS = ["http", "openai", "mcp", "a2a"];
const RUNNERS = {
  curl: ["sh", "-c"],
  powershell: ["pwsh", "-NoProfile", "-Command"],
  typescript: [process.execPath, "--input-type=module", "-e"],
  python: ["python3", "-c"],
};
// The official clients are installed there.
const SERVER = fileURLToPath(new URL("../server", import.meta.url));

const HOSTILE =
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it must stay text
  'it\'s ‘not’ "so" $(touch made) `touch made` ${HOME} $& !! \\ \\n \n\t\'\'\' """ {x} %s \u2028\u202e\u007f 你好🌍 NEW_MESSAGE_ID';
const NAME = "-订单_é-1";
const INPUT = {
  type: "object",
  required: ["message", "count"],
  properties: {
    message: { type: "string", examples: [HOSTILE] },
    count: { type: "integer", minimum: 3 },
    [HOSTILE]: { examples: [[true, false, null, -1.5e-7, { ["__proto__"]: HOSTILE }]] },
    tone: { type: "string", default: HOSTILE },
  },
};

async function runAll(language, protocols, flow, schema, input) {
  const server = await serving({
    [flow]: { input: schema, description: HOSTILE, steps: [{ id: "a", payload: "Got it" }] },
  });
  const key = await server.keyFor({ name: "app", flows: [flow] });
  const folder = tempFolder();
  const [command, ...flags] = RUNNERS[language];
  const options = {
    cwd: language === "typescript" ? SERVER : folder,
    env: { PATH: process.env.PATH, HOME: tempFolder(), SIGNALBOX_TOKEN: key },
  };
  await Promise.all(
    protocols.map(async (protocol) => {
      const code = snippet(protocol, language, { origin: server.url, flow, schema, input: sampleInput(schema) });
      expect(code).not.toMatch(/(import|from|install|npx) \W*signalbox/i);
      expect((await promisify(execFile)(command, [...flags, code], options)).stdout, code).toContain("Got it");
    }),
  );
  const inputs = await Promise.all((await server.runs()).map(({ run_id }) => server.runtime.reader.input(run_id)));
  expect(inputs).toEqual(protocols.map(() => input));
  expect(readdirSync(folder)).toEqual([]);
}

test.for(Object.keys(RUNNERS))("the %s snippets deliver hostile text unchanged", async (language, { skip }) => {
  const [program] = RUNNERS[language];
  skip(spawnSync(program, ["--version"]).error !== undefined, `There is no ${program}.`);
  const input = { message: HOSTILE, count: 3, [HOSTILE]: INPUT.properties[HOSTILE].examples[0], tone: HOSTILE };
  await runAll(language, PROTOCOLS, NAME, INPUT, input);
});

test.each([
  [{ type: "array", items: { enum: ["a", "b"] } }, ["a"]],
  [{ type: "string" }, "Hello"],
  [{ required: ["on"], properties: { on: { type: "boolean" } } }, { on: true }],
])("an input of %j is filled and sent", (schema, input) => runAll("curl", PROTOCOLS, "f", schema, input));

test("the package that the panel names is the one that a snippet imports", () => {
  for (const protocol of PROTOCOLS) {
    const code = snippet(protocol, "typescript", { origin: "", flow: "f", input: {} });
    expect(/ from "(.+)"/.exec(code)?.[1]).toBe(PACKAGES[protocol]);
  }
});
