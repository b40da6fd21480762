import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { BUNDLE_LIMITS, BUNDLE_TOO_LARGE, isZip } from "@signalbox/shared/language/bundle-limits";
import { decodeText } from "@signalbox/shared/language/decode";
import { messageOf } from "@signalbox/shared/language/errors";
import { FILE_TOO_LARGE } from "@signalbox/shared/language/source";
import { FlowLibrary } from "../project/flow-library.ts";
import { Project } from "../project/project.ts";
import { Refusal } from "../refusal.ts";
import { EXIT, print } from "./output.ts";
import { diagnosticLine } from "./validate.ts";

function readBytes(file: string): Uint8Array {
  try {
    if (statSync(file).size <= BUNDLE_LIMITS.bytes) return readFileSync(file);
  } catch (thrown) {
    throw new Refusal("bad_request", `${file} cannot be read: ${messageOf(thrown)}.`);
  }
  throw new Refusal("payload_too_large", /\.zip$/i.test(file) ? BUNDLE_TOO_LARGE : FILE_TOO_LARGE.message);
}

async function bringIn(flows: FlowLibrary, file: string, replace: boolean) {
  const bytes = readBytes(file);
  if (!isZip(bytes)) {
    const { text, problem } = decodeText(bytes);
    if (problem) throw new Refusal("bad_request", `${file}: ${problem.message}`);
    return flows.import(text, basename(file), replace);
  }
  try {
    return await flows.importBundle(bytes, replace);
  } catch (thrown) {
    if (!(thrown instanceof Refusal)) throw thrown;
    const advice = thrown.code === "conflict" ? " Pass --replace to replace them." : "";
    throw new Refusal(thrown.code, `${file} was not imported. ${thrown.message}${advice}`);
  }
}

export async function importFlow(file: string, options: { project: string; replace?: boolean; json?: boolean }) {
  const project = await Project.open(options.project, { runsCode: false });
  const report = await bringIn(new FlowLibrary(project), file, options.replace ?? false);
  const { name, renamed_from, added, replaced, missing, problems } = report;
  const lines = [
    renamed_from === null
      ? `Imported ${name}.`
      : `The project already has a flow "${renamed_from}", so this one is called "${name}". Pass --replace to replace that one.`,
    ...added.map((each) => `Added ${each}`),
    ...replaced.map((each) => `Replaced ${each}; the old one is in .signalbox/deleted/`),
    ...(added.length + replaced.length === 0 ? ["The project had all of it already."] : []),
    ...Object.entries(missing).flatMap(([sort, names]) =>
      names.length > 0 ? `Missing ${sort}: ${names.join(", ")}` : [],
    ),
    ...problems.map(diagnosticLine),
  ];
  await print(options.json ? JSON.stringify(report) : lines.join("\n"));
  return EXIT.ok;
}
