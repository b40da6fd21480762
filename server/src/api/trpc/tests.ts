import { z } from "zod";
import { contentHash } from "../../ids.ts";
import { readText } from "../../project/files.ts";
import type { FlowFile } from "../../project/flow-file.ts";
import { writeWhole } from "../../project/flow-writing.ts";
import { testFileOf } from "../../project/test-files.ts";
import { Refusal } from "../../refusal.ts";
import type { ApiServices } from "../services.ts";
import { procedure, router } from "./base.ts";

/** How much of the cases' runs goes to the page with their results. */
const RUNS_BYTES = 8 * 2 ** 20;

const ofFlow = z.object({ flow: z.string() });

async function flowNamed({ project, flows }: ApiServices, name: string) {
  await project.rescan();
  return flows.find(name);
}

function stored(flow: FlowFile) {
  const { path, file, exists } = testFileOf(flow);
  const text = exists ? readText(path).text : undefined;
  return { path, file, exists, text, revision: exists ? contentHash(text ?? "") : null };
}

const testFile = () => import("../../runtime/flow-tests/test-file.ts");

export const testsRouter = router({
  get: procedure.input(ofFlow).query(async ({ ctx, input }) => {
    const flow = await flowNamed(ctx, input.flow);
    const { file, exists, text = null, revision } = stored(flow);
    const loaded = exists ? (await testFile()).loadTests(ctx.project, flow) : undefined;
    const cases = (loaded?.tests?.cases ?? []).map(({ name }, index) => ({
      name,
      rows: loaded?.rows.get(index)?.length,
    }));
    return { file, text, revision, cases, diagnostics: loaded?.diagnostics ?? [] };
  }),

  /** A mutation only because the text can be too large for an address. */
  check: procedure
    .meta({ scope: "read" })
    .input(ofFlow.extend({ text: z.string() }))
    .mutation(async ({ ctx, input }) => {
      const { loadTests } = await testFile();
      return loadTests(ctx.project, await flowNamed(ctx, input.flow), input.text).diagnostics;
    }),

  /** `base` is the revision that the text was made from, or null for a new file. */
  save: procedure
    .input(ofFlow.extend({ text: z.string(), base: z.string().nullable() }))
    .mutation(async ({ ctx, input }) => {
      const { path, file, revision } = stored(await flowNamed(ctx, input.flow));
      if (revision !== input.base && revision !== contentHash(input.text))
        throw new Refusal("conflict", `${file} has changed since it was opened, so it was not overwritten.`);
      writeWhole(path, input.text);
      await ctx.audit("tests.saved", input.flow);
    }),

  /** `runs` has each case's run as the text of a saved run, as far as there is room. */
  run: procedure.input(ofFlow.extend({ index: z.int().optional() })).mutation(async ({ ctx, input, signal }) => {
    const { runFlowTests } = await import("../../runtime/flow-tests/run-tests.ts");
    const runs: (string | null)[] = [];
    let room = RUNS_BYTES;
    const result = await runFlowTests(ctx.runtime, await flowNamed(ctx, input.flow), {
      signal,
      keepsRun: true,
      only: ({ index }) => index === (input.index ?? index),
      onCase({ run, result }) {
        // Half of the room is kept for the cases that fail.
        const fits = run !== undefined && run.length < room - (result.ok ? RUNS_BYTES / 2 : 0);
        if (fits) room -= run.length;
        runs.push(fits ? run : null);
      },
    });
    if (!result) throw new Refusal("not_found", `${input.flow} has no tests.`);
    return { result: result as unknown, runs };
  }),

  saveRun: procedure
    .input(z.object({ run: z.string(), name: z.string().trim().min(1) }))
    .mutation(async ({ ctx, input }) => {
      const { saveAsTest } = await import("../../runtime/flow-tests/save-case.ts");
      const flow = await flowNamed(ctx, (await ctx.runtime.reader.summary(input.run)).flow);
      const { problems, ...saved } = await saveAsTest(ctx.runtime, flow, input.run, input.name);
      await ctx.audit("tests.saved", flow.name);
      return { ...saved, problems: problems.map(({ message }) => message) };
    }),
});
