import type { Catalog } from "@signalbox/shared/compiler/agents";
import { compileFlow } from "@signalbox/shared/compiler/compile";
import type { Plan } from "@signalbox/shared/compiler/plan";
import { isError } from "@signalbox/shared/language/diagnostics";
import { StepFailure } from "@signalbox/shared/language/errors";
import { LIMITS } from "@signalbox/shared/language/limits";
import type { Routed } from "@signalbox/shared/language/message";
import { flowOfTarget } from "@signalbox/shared/language/routes";
import { contentHash } from "../../ids.ts";
import { type Pins, pinRevision } from "../../project/pins.ts";
import type { Project } from "../../project/project.ts";
import type { Publications } from "../publishing/publications.ts";

const AGENT_RETRIES = 2;

/**
 * A routed message is delivered by a run of one step, so that it takes the same way to its agent as any step does, with the
 * same limits, retries, spans and recovery. This makes that run's flow.
 */
export class Couriers {
  private catalog: Catalog | undefined;
  private readonly known = new Map<string, Pins>();

  constructor(
    private readonly project: Project,
    private readonly publications: Publications,
  ) {
    publications.events.on("change", () => this.known.clear());
  }

  /** Throws `no_agent`. */
  pinsFor({ to, action, timeout, retry }: Routed): Pins {
    const { project, known } = this;
    if (this.catalog !== project.catalog) known.clear();
    this.catalog = project.catalog;
    const key = JSON.stringify([to, action, timeout, retry]);
    const pins = known.get(key) ?? this.pin(to, { action, timeout, retry });
    known.set(key, pins);
    return pins;
  }

  private planOf(flow: string): Plan | undefined {
    const { project, publications } = this;
    const published = publications.openIfSound(flow);
    return typeof published === "object"
      ? published.root.plan
      : project.flows.byName.get(flow)?.compile(project.catalog).plan;
  }

  private pin(to: string, policy: Pick<Routed, "action" | "timeout" | "retry">): Pins {
    const { project } = this;
    const flow = flowOfTarget(to);
    const id = flow ?? to;
    // A flow has retries of its own, step by step.
    const call =
      flow === undefined
        ? { target: to, retry: policy.retry ?? AGENT_RETRIES }
        : { target: "flow", with: { name: flow } };
    const maxSteps = flow && this.planOf(flow)?.limits.maxSteps;
    const limits = maxSteps ? { max_steps: maxSteps } : undefined;
    const text = JSON.stringify({
      workflow: `to_${id}`.slice(0, LIMITS.nameLength),
      limits,
      steps: [{ id, ...policy, ...call }],
    });
    const { plan, diagnostics } = compileFlow(text, project.catalog);
    if (!plan)
      throw new StepFailure(
        "no_agent",
        `"${to}" cannot take a message by itself. ${diagnostics.find(isError)?.message}`,
      );
    return pinRevision(project, { hash: contentHash(text), text, plan });
  }
}
