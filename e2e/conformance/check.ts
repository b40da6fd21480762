import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { FlowFile } from "../../server/src/project/flow-file.ts";

const root = import.meta.dirname;

// Each case is a flow that ends with `# case:` lines, one JSON expectation each. It runs in a copy of `project/`.
export const cases = readdirSync(join(root, "cases")).flatMap((name) => {
  const lines = readFileSync(join(root, "cases", name), "utf8").matchAll(/^# case: (.*?)\r?$/gm);
  return [...lines].map(([, json], index) => ({ name, number: index + 1, expected: JSON.parse(json) }));
});

export const copyProject = (folder) => cpSync(join(root, "project"), folder, { recursive: true });

export async function check({ project, runtime }, { name, expected }) {
  const flow = new FlowFile(join(root, "cases", name), name);

  if (expected.refused || expected.warns) {
    const { diagnostics, plan } = flow.compile(project.catalog);
    const wanted = {
      code: expected.refused ?? expected.warns,
      message: expect.stringContaining(expected.says ?? ""),
      line: expected.line ?? expect.any(Number),
    };
    expect(diagnostics).toContainEqual(expect.objectContaining(wanted));
    expect(plan === undefined).toBe(Boolean(expected.refused));
    return;
  }
  const report = await runtime.start(flow, { input: expected.input ?? {}, waitMs: 50_000 });
  expect(report.error?.code).toBe(expected.error);
  expect(report.status).toBe(expected.error ? "failed" : "succeeded");
  if ("output" in expected) expect(report.output).toEqual(expected.output);
  for (const key of ["status", "runs", "attempts"])
    for (const [id, value] of Object.entries(expected[key] ?? {}))
      expect(report.steps[id][key], `${id}.${key}`).toBe(value);
  expect(report.duration_ms).toBeLessThan(expected.under_ms ?? Number.POSITIVE_INFINITY);
  expect(report.duration_ms).toBeGreaterThanOrEqual(expected.over_ms ?? 0);
  expect(await runtime.reader.report(report.run_id), "the report read back from the journal").toEqual(report);
}
