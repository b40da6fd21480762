import { check } from "../language/check.ts";
import { type Diagnostic, isError, type Problem, toDiagnostic } from "../language/diagnostics.ts";
import { parseDuration } from "../language/duration.ts";
import { parseFlowSource, TOO_MANY_STEPS } from "../language/flow-source.ts";
import { compileInput, schemaProblems } from "../language/input.ts";
import { isObject, type Json } from "../language/json.ts";
import { FORMAT, LIMITS } from "../language/limits.ts";
import { DEFAULT_MAX_HOPS } from "../language/message.ts";
import { type Flow, flowSchema } from "../language/schema.ts";
import type { Source } from "../language/source.ts";
import { compileValue, type Findings } from "../language/template-value.ts";
import { readKey } from "../language/variables.ts";
import { t } from "../language/words.ts";
import { agentProblems, CalleeCheck, type Catalog } from "./agents.ts";
import { buildGraph } from "./graph.ts";
import { link } from "./link.ts";
import type { Plan } from "./plan.ts";
import { Precedence } from "./precedence.ts";
import { type Place, placementProblem, stepReferenceProblem, type Use } from "./references.ts";
import { compileStep } from "./steps.ts";
import { streamProblems } from "./stream.ts";
import { analyse } from "./structure.ts";
import { compileTriggers } from "./triggers.ts";
import { joinWarnings, unreachableSteps } from "./warnings.ts";

export interface Compiled {
  diagnostics: Diagnostic[];
  /** There when every key and value has the right form. */
  flow?: Flow;
  /** There when no diagnostic is an error. */
  plan?: Plan;
}

const MOST_DIAGNOSTICS = 200;

/** Compiling reads nothing but its arguments, and runs nothing. */
export function compileFlow(text: string, catalog?: Catalog): Compiled {
  return compileSource(parseFlowSource(text), catalog);
}

export function compileSource(source: Source, catalog?: Catalog): Compiled {
  if (source.value === undefined) return { diagnostics: source.diagnostics };
  const refusal = refusalOf(source.value);
  const { value: flow, problems = [] } = refusal
    ? { value: undefined, problems: [refusal] }
    : check(flowSchema, source.value);
  const plan = flow && makePlan(flow, catalog, problems);
  return { diagnostics: locateProblems(source, problems), flow, plan };
}

export function locateProblems(source: Source, problems: Problem[]): Diagnostic[] {
  const distinct = [
    ...new Map(problems.map((problem) => [`${problem.path.join("/")} ${problem.message}`, problem])).values(),
  ];
  const kept = [...distinct.filter(isError), ...distinct.filter((problem) => !isError(problem))].slice(
    0,
    MOST_DIAGNOSTICS,
  );
  const diagnostics = kept.map((problem) => {
    const id =
      problem.path[0] === "steps"
        ? [...problem.path.slice(0, 2), "id"].reduce<unknown>(readKey, source.value)
        : undefined;
    return toDiagnostic(problem, source.locate(problem.path), typeof id === "string" ? id : null);
  });
  return diagnostics.sort((left, right) => left.line - right.line || left.column - right.column);
}

/** Reasons not to look at a file any further. */
function refusalOf(value: Json): Problem | undefined {
  if (!isObject(value))
    return {
      code: "invalid_value",
      message:
        value === null
          ? t`The file is empty. A flow has a name under workflow, and a list of steps.`
          : t`The file is not a map. A flow has a name under workflow, and a list of steps.`,
      path: [],
    };
  if (typeof value.format === "number" && value.format > FORMAT)
    return {
      code: "newer_format",
      message: t`This flow has format ${value.format}, and this release reads up to ${FORMAT}. Upgrade Signalbox.`,
      path: ["format"],
    };
  if (Array.isArray(value.steps) && value.steps.length > LIMITS.steps)
    return {
      code: "too_large",
      message: TOO_MANY_STEPS,
      path: ["steps"],
    };
  return undefined;
}

function makePlan(flow: Flow, catalog: Catalog | undefined, problems: Problem[]): Plan | undefined {
  const graph = buildGraph(flow, problems);
  // With an edge missing, the graph is not the one that was meant, and findings about its shape would mislead.
  const isWhole = problems.length === 0;
  const structure = isWhole ? analyse(graph, problems) : undefined;
  const isSound = problems.length === 0;
  let order: Precedence | undefined;
  const precedence = structure && (() => (order ??= new Precedence(structure)));

  const uses: Use[] = [];
  const findingsAt = (place: Place): Findings => ({
    problem: (problem) => problems.push(problem),
    reference: (reference, path) => uses.push({ ...reference, ...place, path }),
  });
  const agents = flow.agents ?? {};
  const callees = new CalleeCheck(flow, catalog, problems);
  const behaviours = new Map(
    [...graph.byId.values()].map((node) => [node, compileStep(node, { problems, callees, findingsAt })]),
  );
  const output = flow.output === undefined ? undefined : compileValue(flow.output, ["output"], findingsAt({}));
  const degradedOutput =
    flow.degraded_output === undefined
      ? undefined
      : compileValue(flow.degraded_output, ["degraded_output"], {
          ...findingsAt({}),
          reference({ segments: [variable] }, path) {
            if (variable !== "input" && variable !== "vars")
              problems.push({
                code: "invalid_value",
                message: t`No step has run at degrade level 3, so degraded_output can read input and vars, but not ${String(variable)}.`,
                path,
              });
          },
        });

  for (const [name, agent] of Object.entries(agents))
    problems.push(...agentProblems(agent, ["agents", name], catalog?.limiters));
  const inputProblems = flow.input ? schemaProblems(flow.input, ["input"]) : [];
  problems.push(...inputProblems);
  const checkInput = flow.input && inputProblems.length === 0 ? compileInput(flow.input) : undefined;
  const triggers = compileTriggers(flow, checkInput, problems);
  for (const use of uses) {
    const problem = placementProblem(use) ?? stepReferenceProblem(use, graph, precedence);
    if (problem) problems.push(problem);
    if (problem && isError(problem) && problems.length > MOST_DIAGNOSTICS) break;
  }
  if (flow.stream !== undefined) problems.push(...streamProblems(flow.stream, graph, structure));
  if (isWhole) problems.push(...unreachableSteps(graph));
  if (isSound && structure && precedence) problems.push(...joinWarnings(structure, precedence));
  if (!structure || problems.some(isError)) return undefined;

  const {
    max_hops: maxHops = DEFAULT_MAX_HOPS,
    max_rounds: maxRounds = maxHops,
    max_steps: maxSteps = 100_000,
    timeout,
    budget,
  } = { ...catalog?.limits, ...flow.limits };
  return {
    name: flow.workflow,
    description: flow.description,
    stepIds: [...graph.byId.keys()],
    unreachable: [...graph.byId.values()].filter((node) => node.rank < 0).map((node) => node.id),
    ...link(structure, behaviours),
    agents,
    limits: { maxHops, maxRounds, maxSteps, timeoutMs: parseDuration(timeout), budget },
    inputSchema: flow.input,
    checkInput,
    triggers,
    output,
    degradedOutput,
  };
}
