import type { Route } from "@signalbox/shared/compiler/routes";
import { messageOf } from "@signalbox/shared/language/errors";
import type { Message } from "@signalbox/shared/language/message";
import { flowOfTarget } from "@signalbox/shared/language/routes";
import { isEvent, matchesTopic } from "@signalbox/shared/language/topics";
import type { Variables } from "@signalbox/shared/language/variables";
import { describeDiagnostic } from "../project/files.ts";
import type { Project } from "../project/project.ts";

/** The agents that messages can go to, as they stand. */
export interface Directory {
  names(): string[];
  /** Undefined if there is no such agent. */
  consumes(name: string): string[] | undefined;
  isPublished(flow: string): boolean;
  /** It is online and not paused. */
  isAvailable(to: string): boolean;
  /** Its calls in flight and waiting, for each that it can take at once. */
  busyness(to: string): number;
}

/** Why a route was passed over. `error` is its condition's, which counts as false. */
export interface Miss {
  route: string;
  cause: "disabled" | "topic" | "from" | "when";
  error?: string;
}

export interface Routing {
  misses: Miss[];
  /** Undefined where no route matched, and where agents get a topic that no route mentions. */
  route?: Route;
  targets: string[];
  /** The route's targets that cannot take it. */
  unfit: { to: string; cause: "no_agent" | "no_flow" | "not_consumed" }[];
  /** Why there is no target. */
  fault?: string;
}

function missOf({ definition, senders, when }: Route, message: Message, project: Project): Miss | undefined {
  const route = definition.id;
  if (definition.disabled) return { route, cause: "disabled" };
  if (!matchesTopic(definition.topic, message.topic ?? "")) return { route, cause: "topic" };
  if (senders && !senders.includes(message.from)) return { route, cause: "from" };
  try {
    const variables = { payload: message.payload, message, vars: project.settings.vars } as Variables;
    return when?.(variables) === false ? { route, cause: "when" } : undefined;
  } catch (thrown) {
    return { route, cause: "when", error: messageOf(thrown) };
  }
}

function chosen({ definition }: Route, fit: string[], directory: Directory): string[] {
  if (definition.broadcast || fit.length < 2) return fit;
  const available = fit.filter((to) => directory.isAvailable(to));
  const candidates = available.length > 0 ? available : fit;
  if (definition.choose === "load")
    candidates.sort((left, right) => directory.busyness(left) - directory.busyness(right));
  return candidates.slice(0, 1);
}

function faultOf({ route, unfit, misses }: Routing, topic: string, project: Project): string {
  if (route) {
    const causes = unfit.map(({ to, cause }) =>
      cause === "not_consumed"
        ? `"${to}" does not list it in consumes`
        : `there is no ${cause === "no_flow" ? "flow" : "agent"} "${flowOfTarget(to) ?? to}"`,
    );
    return `The route ${route.definition.id} takes ${topic}, but ${causes.join(", and ") || "no agent consumes it"}.`;
  }
  const near = misses.filter(({ cause }) => cause === "from" || cause === "when").slice(0, 3);
  const reasons = near.map(
    ({ route: id, cause, error }) =>
      ` The route ${id} ${cause === "from" ? "is for other senders." : `has a condition that does not hold.${error ? ` ${error}` : ""}`}`,
  );
  const [broken] = project.routes.problems;
  const lead =
    near.length > 0 ? `No route takes this message on ${topic}.` : `No route takes ${topic}, and no agent consumes it.`;
  return `${lead}${reasons.join("")}${broken ? ` ${describeDiagnostic(broken)}` : ""}`;
}

/** Where a message goes, and why it goes nowhere else. It sends nothing. */
export function routeMessage(message: Message, project: Project, directory: Directory): Routing {
  const topic = message.topic ?? "";
  const routing: Routing = { misses: [], targets: [], unfit: [] };
  const consumes = (name: string) => directory.consumes(name)?.some((pattern) => matchesTopic(pattern, topic));
  let isMentioned = false;
  for (const route of project.routes.all) {
    const miss = missOf(route, message, project);
    if (!miss) {
      routing.route = route;
      break;
    }
    routing.misses.push(miss);
    isMentioned ||= miss.cause === "from" || miss.cause === "when";
  }
  const { route } = routing;
  if (route?.targets.length) {
    for (const to of route.targets) {
      const flow = flowOfTarget(to);
      const fits = flow === undefined ? consumes(to) : directory.isPublished(flow) || project.flows.byName.has(flow);
      if (fits) routing.targets.push(to);
      else
        routing.unfit.push({
          to,
          cause: flow !== undefined ? "no_flow" : fits === false ? "not_consumed" : "no_agent",
        });
    }
    routing.targets = chosen(route, routing.targets, directory);
  } else if (route || !(isMentioned || isEvent(topic))) routing.targets = directory.names().filter(consumes);
  if (routing.targets.length === 0) routing.fault = faultOf(routing, topic, project);
  return routing;
}
