import { messageOf } from "@signalbox/shared/language/errors";
import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { z } from "zod";
import { headingOf } from "../../project/flow-file.ts";
import { Refusal } from "../../refusal.ts";
import type { Runtime } from "../../runtime/runtime.ts";
import { listOf, record, text, whole } from "./answers/common.ts";
import { route } from "./route.ts";

const flow = z
  .object({
    name: text,
    description: text.nullable(),
    version: whole.nullable().describe("The published version that callers get. Null if they get the file."),
    input_schema: record.nullable().describe("The JSON Schema of its input. Null if it takes any."),
    problem: text.nullable().describe("Why it cannot be run."),
  })
  .meta({ id: "Flow" });

/** The flow as a caller would get it. */
async function describe({ publications }: Runtime, name: string): Promise<z.infer<typeof flow>> {
  const version = publications.get(name)?.version ?? null;
  try {
    const { plan, text } = (await publications.forCallers(name)).root;
    const { description } = headingOf(parseFlowSource(text).value);
    return { name, description, version, input_schema: plan.inputSchema ?? null, problem: null };
  } catch (thrown) {
    if (!(thrown instanceof Refusal) || thrown.code === "not_found") throw thrown;
    return { name, description: null, version, input_schema: null, problem: messageOf(thrown) };
  }
}

export const flowRoutes = [
  route({
    method: "GET",
    path: "/flows",
    summary: "List the flows with their input schemas",
    scope: ["read", "run"],
    answers: { 200: { description: "Without the scope read, those that the key may run.", schema: listOf(flow) } },
    async handle({ project, runtime }, { caller }) {
      await project.rescan();
      const names = new Set([...project.flows.byName.keys(), ...runtime.publications.list().map(({ flow }) => flow)]);
      const shown = [...names].filter((name) => caller.may("read") || caller.mayRun(name)).sort();
      return { body: { items: await Promise.all(shown.map((name) => describe(runtime, name))) } };
    },
  }),
  route({
    method: "GET",
    path: "/flows/:name",
    summary: "Read a flow's input schema",
    scope: ["read", "run"],
    answers: { 200: { description: "The flow as callers get it.", schema: flow } },
    async handle({ runtime }, { params: { name = "" }, caller }) {
      if (!caller.may("read")) caller.needFlow(name);
      return { body: await describe(runtime, name) };
    },
  }),
];
