import { StepFailure } from "@signalbox/shared/language/errors";
import type { RouteDefinition } from "@signalbox/shared/language/routes";
import type { Miss } from "../../gateway/routing.ts";
import type { Project } from "../../project/project.ts";
import type { Runtime } from "../runtime.ts";
import { checkedOnEntry, composed, type Draft } from "./drafts.ts";

/** The routes that hold, in their order. Those of a broken file are of its last good version. */
export function routesInForce({ routes }: Project): { file: string; definition: RouteDefinition }[] {
  return routes.files.flatMap(({ file, value }) =>
    (value?.routes ?? []).map(({ definition }) => ({ file, definition })),
  );
}

/** What would become of a message, by the same checks and routing as a real one. It sends nothing. */
export function explainMessage({ post, gateway, clock }: Runtime, draft: Draft) {
  const { project } = gateway.services;
  let message = composed(draft, project, clock.now());
  let refusal: string | undefined;
  try {
    message = checkedOnEntry(message, project);
  } catch (thrown) {
    if (!(thrown instanceof StepFailure)) throw thrown;
    refusal = thrown.message;
  }
  const { misses, route, targets, unfit } = post.route(message);
  const verdicts = routesInForce(project).map((each, index) => {
    const outcome: Miss["cause"] | "taken" | "unreached" =
      misses[index]?.cause ?? (each.definition === route?.definition ? "taken" : "unreached");
    return { ...each, outcome, error: misses[index]?.error };
  });
  return {
    message: { topic: draft.topic, from: message.from },
    refusal,
    hasSchema: Boolean(project.routes.topics.get(draft.topic)?.checks.size),
    verdicts,
    targets: targets.map((to) => ({ to, isAvailable: gateway.registry.isAvailable(to) })),
    unfit,
    isHeard: post.subscribers.hears(draft.topic),
  };
}
