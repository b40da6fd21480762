import { check } from "../language/check.ts";
import { compileCondition, type Predicate } from "../language/conditions.ts";
import type { Diagnostic, Problem } from "../language/diagnostics.ts";
import { meaningfulKeys } from "../language/flow-source.ts";
import { compileInput, type InputCheck, schemaProblems } from "../language/input.ts";
import { isObject, type Json, type JsonObject, type Path } from "../language/json.ts";
import { type RouteDefinition, routesFileSchema, type TopicDefinition } from "../language/routes.ts";
import { parseSource } from "../language/source.ts";
import { t } from "../language/words.ts";
import { locateProblems } from "./compile.ts";

const VARIABLES = ["payload", "message", "vars"];

export interface Route {
  definition: RouteDefinition;
  /** Undefined for anyone. */
  senders: string[] | undefined;
  targets: string[];
  when?: Predicate;
}

export interface Topic {
  definition: TopicDefinition;
  version: number;
  /** By version. Empty if the topic takes any payload. */
  checks: Map<number, InputCheck>;
}

export interface RoutesFile {
  routes: Route[];
  topics: Map<string, Topic>;
}

function compileRoute(definition: RouteDefinition, path: Path, problems: Problem[]): Route {
  const { from = "*", to = [], when, broadcast, choose } = definition;
  const refuse = (message: string, at: Path) => problems.push({ code: "invalid_value", message, path: at });
  const targets = [...new Set([to].flat())];
  if (targets.length === 0 && !broadcast) refuse(t`A route needs to, or broadcast: true.`, path);
  if (broadcast && choose)
    refuse(t`A broadcast goes to every target, so there is nothing to choose.`, [...path, "choose"]);
  const senders = [from].flat();
  return {
    definition,
    senders: senders.includes("*") ? undefined : senders,
    targets,
    when:
      when &&
      compileCondition(when, [...path, "when"], {
        problem: (problem) => problems.push(problem),
        reference({ segments: [variable] }, at) {
          if (!VARIABLES.includes(String(variable)))
            refuse(t`A route sees payload, message and vars, but not ${String(variable)}.`, at);
        },
      }),
  };
}

function compileTopic(definition: TopicDefinition, path: Path, problems: Problem[]): Topic {
  const { version = 1, schema, earlier } = definition;
  const checks = new Map<number, InputCheck>();
  for (const [number, each] of Object.entries<JsonObject>({ ...earlier, ...(schema && { [version]: schema }) })) {
    const found = schemaProblems(each, [...path, ...(each === schema ? ["schema"] : ["earlier", number])]);
    problems.push(...found);
    if (found.length === 0) checks.set(Number(number), compileInput(each, "payload"));
  }
  return { definition, version, checks };
}

function withoutEmptyKeys(file: Json): Json {
  const top = meaningfulKeys(file);
  return isObject(top) && Array.isArray(top.routes) ? { ...top, routes: top.routes.map(meaningfulKeys) } : top;
}

/** A file of `routes/`. It has a value only if it has no error. */
export function compileRoutes(text: string): { value?: RoutesFile; diagnostics: Diagnostic[] } {
  const source = parseSource(text);
  if (source.value === undefined) return { diagnostics: source.diagnostics };
  const { value: file, problems = [] } = check(routesFileSchema, withoutEmptyKeys(source.value ?? {}));
  const ids = new Set<string>();
  const routes = (file?.routes ?? []).map((route, index) => {
    if (ids.has(route.id))
      problems.push({
        code: "duplicate_id",
        message: t`Another route has the id "${route.id}". Change one.`,
        path: ["routes", index, "id"],
      });
    ids.add(route.id);
    return compileRoute(route, ["routes", index], problems);
  });
  const topics = Object.entries(file?.topics ?? {}).map(
    ([name, topic]) => [name, compileTopic(topic, ["topics", name], problems)] as const,
  );
  return {
    value: problems.length > 0 ? undefined : { routes, topics: new Map(topics) },
    diagnostics: locateProblems(source, problems),
  };
}
