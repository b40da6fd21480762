import { checkDrill } from "@signalbox/shared/flow-tests/selectors";
import { conditionSchema } from "@signalbox/shared/language/condition-schema";
import { compileCondition } from "@signalbox/shared/language/conditions";
import type { Supplies } from "@signalbox/shared/language/debug";
import { isError, type Problem } from "@signalbox/shared/language/diagnostics";
import { type Drill, degradeLevel, drillSchema } from "@signalbox/shared/language/drills";
import { anyJson, jsonObject } from "@signalbox/shared/language/fields";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { z } from "zod";
import type { FlowFile } from "../../project/flow-file.ts";
import { pinFlow } from "../../project/pins.ts";
import { subjectOf } from "../../project/test-files.ts";
import { Refusal } from "../../refusal.ts";
import { placeOf, planAlone } from "../../runtime/debugging/alone.ts";
import { control } from "../../runtime/debugging/control.ts";
import { planFork } from "../../runtime/debugging/fork.ts";
import { PastRun } from "../../runtime/debugging/past-run.ts";
import type { StartOptions } from "../../runtime/runtime.ts";
import { storable } from "../../runtime/storable-input.ts";
import type { ApiServices } from "../services.ts";
import { procedure, router } from "./base.ts";

const condition = conditionSchema.superRefine((when, context) => {
  compileCondition(when, [], { problem: ({ message }) => context.addIssue(message), reference() {} });
});

const breakpoints = z.array(z.object({ step: z.string(), when: condition.optional() }));

/** These come with each start from the designer. None is ever written to the flow. */
const aids = z.object({
  breakpoints: breakpoints.default([]),
  pins: jsonObject.default({}),
  drills: z.array(drillSchema).max(100).default([]),
  degrade: degradeLevel.optional(),
});

const forkPoint = aids.extend({
  run: z.string(),
  span: z.string(),
  part: z.enum(["request", "reply"]),
  payload: anyJson.optional(),
});

const stepInRun = z.object({
  flow: z.string(),
  step: z.string(),
  run: z.string().optional(),
  span: z.string().optional(),
});

const command = z.discriminatedUnion("command", [
  z.object({ command: z.enum(["pause", "continue"]) }),
  z.object({ command: z.literal("step"), span: z.string().optional() }),
  z.object({ command: z.literal("edit"), span: z.string(), payload: anyJson }),
  z.object({ command: z.literal("breakpoints"), breakpoints }),
]);

function typed<Value extends Json | undefined>({ project }: ApiServices, value: Value): Value {
  return (value === undefined ? value : project.secrets.blankValue(storable(value))) as Value;
}

async function flowNamed({ project, flows }: ApiServices, name: string) {
  await project.refresh();
  return flows.find(name);
}

function drillsFor({ project }: ApiServices, flow: FlowFile, { drills, degrade }: z.infer<typeof aids>) {
  if (drills.length === 0 && degrade === undefined) return {};
  const [subject, problems] = [subjectOf(project, pinFlow(project, flow)), [] as Problem[]];
  for (const drill of drills) checkDrill(drill, subject, [], problems);
  const error = problems.find(isError);
  if (error) throw new Refusal("bad_request", `A drill cannot be run. ${error.message}`);
  return { drills: project.secrets.blankValue(drills as Json) as Drill[], degrade };
}

function withAids(
  services: ApiServices,
  flow: FlowFile,
  given: z.infer<typeof aids>,
  supplies?: Supplies,
): Pick<StartOptions, "supplies"> & { debug: NonNullable<StartOptions["debug"]> } {
  const pinned = Object.keys(given.pins);
  const debug = { breakpoints: given.breakpoints, ...drillsFor(services, flow, given) };
  if (pinned.length === 0) return { debug, supplies };
  const pins: JsonObject = typed(services, given.pins);
  return { debug: { ...debug, pinned }, supplies: { ...supplies, pins } };
}

async function forkOf(services: ApiServices, point: z.infer<typeof forkPoint>) {
  const { project, runtime } = services;
  const flow = await flowNamed(services, (await runtime.reader.summary(point.run)).flow);
  const now = { pins: pinFlow(project, flow), vars: project.settings.vars, pinned: point.pins };
  return { flow, ...(await planFork(runtime.store, { ...point, payload: typed(services, point.payload) }, now)) };
}

export const debugRouter = router({
  /** Starts a run that can be paused. */
  start: procedure
    .input(aids.extend({ flow: z.string(), input: anyJson.default({}) }))
    .mutation(async ({ ctx, input }) => {
      const flow = await flowNamed(ctx, input.flow);
      return ctx.runtime.start(flow, { input: input.input, ...withAids(ctx, flow, input) });
    }),

  control: procedure
    .input(z.object({ run: z.string() }).and(command))
    .mutation(({ ctx, input: { run, ...given } }) => control(ctx.runtime, run, given)),

  /** A mutation only because its input can be too large for an address. It changes nothing. */
  planFork: procedure.input(forkPoint).mutation(async ({ ctx, input }) => {
    const { reused, rerun } = await forkOf(ctx, input);
    return { reused, rerun };
  }),

  fork: procedure.input(forkPoint).mutation(async ({ ctx, input }) => {
    const plan = await forkOf(ctx, input);
    const { debug, supplies } = withAids(ctx, plan.flow, input, plan.supplies);
    const fork_of = { run: input.run, span: input.span };
    return ctx.runtime.start(plan.flow, { input: plan.input, debug: { ...debug, fork_of }, supplies });
  }),

  /** An output to pin. There is none if the step gave none. */
  pastOutput: procedure.input(stepInRun.omit({ flow: true }).required({ run: true })).query(async ({ ctx, input }) => {
    const past = await PastRun.read(ctx.runtime.store, input.run);
    return { output: (await past.outputOf(input.step, input.span)) as unknown };
  }),

  /** The payload that `runAlone` would give the step. There is none if the run did not come that far. */
  pastInput: procedure.input(stepInRun).query(async ({ ctx, input }) => {
    const { plan } = pinFlow(ctx.project, await flowNamed(ctx, input.flow)).root;
    const past = input.run === undefined ? undefined : await PastRun.read(ctx.runtime.store, input.run);
    return { payload: (await placeOf(plan, past, input)).payload as unknown };
  }),

  runAlone: procedure.input(stepInRun.extend({ payload: anyJson.optional() })).mutation(async ({ ctx, input }) => {
    const flow = await flowNamed(ctx, input.flow);
    const past = input.run === undefined ? undefined : await PastRun.read(ctx.runtime.store, input.run);
    const request = { ...input, payload: typed(ctx, input.payload) };
    const planned = await planAlone(pinFlow(ctx.project, flow).root.plan, past, request);
    return ctx.runtime.start(flow, { ...planned, debug: { breakpoints: [], alone: input.step } });
  }),
});
