import type { Plan, PlanStep } from "../compiler/plan.ts";
import { KINDS } from "../kinds/registry.ts";
import { compileCondition } from "../language/conditions.ts";
import type { Problem } from "../language/diagnostics.ts";
import { type Drill, FAULTS, type Place, type Selector } from "../language/drills.ts";
import type { Path } from "../language/json.ts";
import { nearest, withSuggestion } from "../language/suggest.ts";
import type { Findings } from "../language/template-value.ts";
import { VARIABLE_NAMES } from "../language/variables.ts";
import { t } from "../language/words.ts";

/** The flow under test, with what it can call. */
export interface Subject {
  plan: Plan;
  subFlows: Plan[];
  /** The project's. */
  agents: string[];
  tools: string[];
}

export const CALL_VARIABLES = [...VARIABLE_NAMES, "row"];

/** Collects problems, and refuses a variable that is not one of these. */
export function findingsFor(variables: readonly string[], problems: Problem[]): Findings {
  return {
    variables,
    problem: (problem) => problems.push(problem),
    reference({ segments: [root] }, path) {
      const name = String(root);
      if (root === undefined || variables.includes(name)) return;
      const advice = t`The variables are ${variables.join(", ")}.`;
      const worded = withSuggestion(t`There is no variable "${name}" here.`, name, variables, advice);
      problems.push({ code: "invalid_value", ...worded, path });
    },
  };
}

export function unknownStep(id: string, plan: Plan, path: Path): Problem {
  const worded = withSuggestion(t`The flow ${plan.name} has no step "${id}".`, id, plan.stepIds);
  return { code: "unknown_step", ...worded, path };
}

/** The step that a place names, if it is found. */
function checkPlace(place: Place, subject: Subject, path: Path, problems: Problem[]): PlanStep | undefined {
  const { step: id, flow } = place;
  const refuse = (key: string, worded: Pick<Problem, "message" | "suggestion">) =>
    void problems.push({ code: "invalid_value", ...worded, path: [...path, key] });
  let plans = [subject.plan];
  if (place.in !== undefined) {
    const outer = typeof place.in === "string" ? { step: place.in } : place.in;
    const caller = checkPlace(outer, subject, [...path, "in"], problems);
    const called = subject.subFlows.filter(({ name }) => name === caller?.callee?.settings?.name);
    plans = called.length > 0 && !outer.fallback ? called : subject.subFlows;
    if (plans.length === 0) return refuse("in", { message: t`The flow ${subject.plan.name} calls no other flow.` });
  }
  if (flow !== undefined) {
    const all = [subject.plan, ...subject.subFlows];
    const names = all.map(({ name }) => name);
    plans = all.filter(({ name }) => name === flow);
    if (plans.length === 0)
      return refuse("flow", withSuggestion(t`The flow ${subject.plan.name} does not call "${flow}".`, flow, names));
  }
  if (id === undefined) return undefined;
  const home = plans.find(({ stepIds }) => stepIds.includes(id));
  const elsewhere = subject.subFlows.find(({ stepIds }) => stepIds.includes(id));
  if (!home && elsewhere && flow === undefined && place.in === undefined)
    return refuse("step", { message: t`"${id}" is a step of a sub-flow. Add "flow: ${elsewhere.name}".` });
  if (!home) return void problems.push(unknownStep(id, plans[0] ?? subject.plan, [...path, "step"]));
  const step = home.steps.find((candidate) => candidate.id === id);
  if (step && place.item !== undefined && !step.forEach)
    refuse("item", { message: t`The step "${id}" has no for_each, so it has no items.` });
  if (step && place.fallback && !step.fallback?.callee)
    refuse("fallback", { message: t`The step "${id}" has no fallback that calls an agent.` });
  return step;
}

function agentsOf({ plan, subFlows, agents }: Subject): string[] {
  const named = [plan, ...subFlows].flatMap((each) => [
    ...Object.keys(each.agents),
    ...each.steps.flatMap(({ callee, fallback, degraded }) =>
      [callee, fallback?.callee, degraded].flatMap((called) => called?.target ?? []),
    ),
  ]);
  return [...named, ...agents, ...Object.keys(KINDS)];
}

export function checkSelector(selector: Selector, subject: Subject, path: Path, problems: Problem[]) {
  const { agent, when } = selector;
  if (when) compileCondition(when, [...path, "when"], findingsFor(CALL_VARIABLES, problems));
  const known = agent === undefined ? [] : agentsOf(subject);
  if (agent !== undefined && !known.includes(agent)) {
    // One that is near no name may be a remote agent, which connects later.
    const code = nearest(agent, known) === undefined ? "unknown_agent" : "invalid_value";
    problems.push({
      code,
      ...withSuggestion(t`There is no agent "${agent}".`, agent, known),
      path: [...path, "agent"],
    });
  }
  return checkPlace(selector, subject, path, problems);
}

export const callsNoAgent = (id: string, path: Path): Problem => ({
  code: "invalid_value",
  message: t`The step "${id}" has no target, so it makes no call.`,
  path: [...path, "step"],
});

export function checkDrill(drill: Drill, subject: Subject, path: Path, problems: Problem[]): void {
  const step = checkSelector(drill, subject, path, problems);
  if (step && !step.callee && !step.degraded) problems.push(callsNoAgent(step.id, path));
  if (drill.step === undefined && drill.agent === undefined)
    problems.push({ code: "invalid_value", message: t`A drill names a step or an agent. Add one.`, path });
  if (FAULTS.filter((fault) => drill[fault] !== undefined).length !== 1)
    problems.push({ code: "invalid_value", message: t`A drill has exactly one of ${FAULTS.join(", ")}.`, path });
}
