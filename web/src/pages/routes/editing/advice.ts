import type { Problem } from "@signalbox/shared/language/diagnostics";
import type { JsonObject } from "@signalbox/shared/language/json";
import { flowOfTarget, type RouteDefinition, routeSchema } from "@signalbox/shared/language/routes";
import { matchesTopic } from "@signalbox/shared/language/topics";
import { t } from "@signalbox/shared/language/words";
import { listOf, overlaps, sampleOf, takesAll, type Wiring } from "../map/network.ts";

function faultOf(to: string, topic: string, { agents, flows }: Wiring): string | undefined {
  const flow = flowOfTarget(to);
  if (flow !== undefined) return flows.includes(flow) ? undefined : t`There is no flow ${flow}.`;
  const agent = agents.find(({ name }) => name === to);
  if (!agent) return t`There is no agent ${to}.`;
  return agent.consumes.some((pattern) => overlaps(pattern, topic))
    ? undefined
    : t`${to} does not list ${topic} among the topics that it consumes.`;
}

const covers = (wide: string, narrow: string) =>
  wide === "*" || narrow !== "*"
    ? [sampleOf(narrow), sampleOf(narrow.replace(/\*\*|#/g, "*"))].every((topic) => matchesTopic(wide, topic))
    : false;

/** What is valid in a file's routes, but cannot work in this project. */
export function adviceOn(routes: JsonObject[], file: string, wiring: Wiring): Problem[] {
  const earlier: RouteDefinition[] = wiring.routes
    .filter((route) => route.file < file)
    .map((route) => route.definition);
  return routes.flatMap((written, index) => {
    const route = routeSchema.safeParse(written).data;
    if (!route || route.disabled) return [];
    const problems = listOf(route.to).flatMap((to): Problem[] => {
      const message = faultOf(to, route.topic, wiring);
      return message ? [{ code: "unknown_agent", message, path: ["routes", index, "to"] }] : [];
    });
    const hider = earlier.find((other) => takesAll(other) && covers(other.topic, route.topic));
    if (hider)
      problems.push({
        code: "unreachable_step",
        message: t`No message gets this far: the earlier route ${hider.id} takes all on ${route.topic}.`,
        path: ["routes", index, "topic"],
      });
    earlier.push(route);
    return problems;
  });
}
