import { holdsTemplate } from "@signalbox/shared/language/template-value";
import type { Project } from "./project.ts";

/** The topics that flows name in their `publish` steps. One that a template makes is known only once it is sent. */
export function publishersIn({ flows, catalog }: Project): { flow: string; topic: string }[] {
  return [...flows.byName].flatMap(([flow, file]) => {
    const steps = file.text?.includes("publish") ? (file.compile(catalog).plan?.steps ?? []) : [];
    return steps.flatMap(({ callee }) => {
      const topic = callee?.target === "publish" ? callee.settings?.topic : undefined;
      return typeof topic === "string" && !holdsTemplate(topic) ? { flow, topic } : [];
    });
  });
}
