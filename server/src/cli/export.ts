import { existsSync, writeFileSync } from "node:fs";
import { messageOf } from "@signalbox/shared/language/errors";
import { exportBundle, secretsIn, textOf } from "../project/flow-export.ts";
import { Project } from "../project/project.ts";
import { Refusal } from "../refusal.ts";
import { flowCalled } from "./flow-argument.ts";
import { EXIT, print, printBytes, tell } from "./output.ts";

interface Options {
  project: string;
  bundle?: boolean;
  output?: string;
  json?: boolean;
}

function save(file: string, bytes: Uint8Array): void {
  try {
    writeFileSync(file, bytes, { flag: "wx" });
  } catch (thrown) {
    if (existsSync(file)) throw new Refusal("conflict", `${file} is there already. Remove it, or choose another name.`);
    throw new Refusal("bad_request", `${file} cannot be written: ${messageOf(thrown)}.`);
  }
}

export async function exportFlow(name: string, { bundle, output, json, ...options }: Options): Promise<number> {
  const project = await Project.open(options.project, { runsCode: false });
  const flow = flowCalled(name, project);
  const text = textOf(flow, project);
  const { zip, ...report } = bundle
    ? exportBundle(project, flow)
    : {
        zip: undefined,
        files: [flow.file],
        left_out: [],
        secrets: secretsIn(flow.file, text, flow.compile(project.catalog).diagnostics),
      };
  for (const { file, line } of report.secrets)
    tell(`${file}:${line}: warning literal_secret: This looks like a key or a password, and it is exported.`);
  for (const file of report.left_out)
    tell(
      `${file} is ${file.startsWith("agents/") ? "code" : "not YAML"}, so it is not in the bundle. Copy it yourself.`,
    );

  const bytes = Buffer.from(zip ?? new TextEncoder().encode(text));
  // A terminal cannot show a zip.
  const file = output ?? (zip && process.stdout.isTTY && !json ? `${flow.name}.zip` : undefined);
  if (file !== undefined) save(file, bytes);
  const content = file !== undefined ? { output: file } : zip ? { zip: bytes.toString("base64") } : { text };
  if (json) await print(JSON.stringify({ name: flow.name, ...report, ...content }));
  else if (file === undefined) await printBytes(bytes);
  else await print(`Wrote ${file}.`);
  return EXIT.ok;
}
