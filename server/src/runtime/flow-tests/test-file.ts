import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve, sep } from "node:path";
import { type ReadTests, readTests } from "@signalbox/shared/flow-tests/read";
import { type Case, MOST_ROWS } from "@signalbox/shared/flow-tests/schema";
import { isError, toDiagnostic } from "@signalbox/shared/language/diagnostics";
import { messageOf } from "@signalbox/shared/language/errors";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { LIMITS } from "@signalbox/shared/language/limits";
import { withSuggestion } from "@signalbox/shared/language/suggest";
import { compileValue } from "@signalbox/shared/language/template-value";
import { type FileDiagnostic, inFile, readText } from "../../project/files.ts";
import type { FlowFile } from "../../project/flow-file.ts";
import { type Pins, pinFlow } from "../../project/pins.ts";
import type { Project } from "../../project/project.ts";
import { readRows } from "../../project/rows/rows.ts";
import { tooManyRows } from "../../project/rows/table.ts";
import { subjectOf, testFileOf } from "../../project/test-files.ts";
import { type CaseRow, caseRows, propertiesOf } from "./rows.ts";

export interface LoadedTests extends Omit<ReadTests, "diagnostics"> {
  path: string;
  file: string;
  /** Undefined if the flow does not compile. */
  pins?: Pins;
  diagnostics: FileDiagnostic[];
  /** By the case's index. */
  rows: Map<number, CaseRow[]>;
}

/** A file that a test names. Tests can be written through the API, so they read no hidden file and none outside. */
export function readBeside(project: Project, testPath: string, name: string): Uint8Array {
  const path = resolve(dirname(testPath), name);
  const isInside = (folder: string, inner: string) => {
    const way = relative(folder, inner);
    return !isAbsolute(way) && !way.split(sep).some((part) => part.startsWith("."));
  };
  const folders = [project.folder, dirname(testPath)];
  const outside = new Error("A test reads only files of the project that are not hidden.");
  if (!folders.some((folder) => isInside(folder, path))) throw outside;
  if (!existsSync(path) || !statSync(path).isFile()) throw new Error("There is no such file beside the test.");
  if (!folders.some((folder) => isInside(realpathSync(folder), realpathSync(path)))) throw outside;
  if (statSync(path).size > LIMITS.payloadBytes)
    throw new Error(`The file is larger than ${LIMITS.payloadBytes / 2 ** 20} MiB.`);
  return readFileSync(path);
}

/** The columns that a case reads in its templates. */
function columnsReadBy(given: Case): string[] {
  const columns = new Set<string>();
  compileValue({ ...given, rows: null } as Json, [], {
    problem() {},
    reference({ segments: [root, column], guarded }) {
      if (root === "row" && column !== undefined && !guarded) columns.add(String(column));
    },
  });
  return [...columns];
}

function rowsOf(project: Project, path: string, given: Case, schema: JsonObject | undefined): CaseRow[] {
  const { rows: source = [] } = given;
  const read = columnsReadBy(given);
  const table =
    typeof source === "string"
      ? readRows(source, readBeside(project, path, source), [...read, ...Object.keys(propertiesOf(schema))], MOST_ROWS)
      : { columns: source.flatMap(Object.keys), rows: source.map((values) => ({ values })) };
  if (table.rows.length === 0) throw new Error("There are no rows.");
  if (table.rows.length > MOST_ROWS) throw tooManyRows(MOST_ROWS);
  const columns = [...new Set(table.columns)];
  const missing = read.find((column) => !columns.includes(column));
  if (missing !== undefined) {
    const advice = `The columns are ${columns.join(", ")}.`;
    throw new Error(withSuggestion(`There is no column "${missing}".`, missing, columns, advice).message);
  }
  return caseRows(table.rows, typeof source === "string" && /\.[ct]sv$/i.test(source));
}

/** Reads and checks a flow's tests, with their rows. `given` stands in for the file's text. */
export function loadTests(project: Project, flow: FlowFile, given?: string): LoadedTests {
  const { path, file } = testFileOf(flow);
  const compiled = flow.compile(project.catalog);
  const pins = compiled.plan && pinFlow(project, flow);
  const { text, problem } = given === undefined ? readText(path) : { text: given };
  const read = readTests(text ?? "", pins && subjectOf(project, pins));
  const diagnostics = problem ? [problem] : read.diagnostics;
  const rows = new Map<number, CaseRow[]>();
  for (const [index, each] of (read.tests?.cases ?? []).entries())
    try {
      if (each.rows !== undefined) rows.set(index, rowsOf(project, path, each, pins?.root.plan.inputSchema));
    } catch (thrown) {
      const at = ["cases", index, "rows"];
      const message = typeof each.rows === "string" ? `${each.rows}: ${messageOf(thrown)}` : messageOf(thrown);
      diagnostics.push(toDiagnostic({ code: "unreadable", message, path: at }, read.locate(at)));
    }
  const all = [...inFile(flow.file, compiled.diagnostics.filter(isError)), ...inFile(file, diagnostics)];
  return {
    path,
    file,
    pins,
    rows,
    locate: read.locate,
    tests: all.some(isError) ? undefined : read.tests,
    diagnostics: all,
  };
}
