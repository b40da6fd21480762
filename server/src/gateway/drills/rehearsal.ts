import type { Answer, Question } from "@signalbox/shared/language/approval";
import type { Drill } from "@signalbox/shared/language/drills";
import type { Json } from "@signalbox/shared/language/json";
import type { Variables } from "@signalbox/shared/language/variables";
import type { Delivery } from "../delivery.ts";
import type { BoundAgent, Registry } from "../registry.ts";
import type { PostCall } from "../sender.ts";
import type { WorkSpan } from "../work-span.ts";
import { drilled } from "./faults.ts";
import { type SeenCall, selects } from "./matching.ts";

/** A call that is about to be made. */
export interface Casting {
  delivery: Delivery;
  variables: Variables;
  target: string;
  isBeneath: boolean;
  /** Throws `no_agent`. */
  find(registry: Registry): BoundAgent;
}

/** Stands between the calls of a test, or of a run with drills, and those who would answer them. */
export interface Rehearsal {
  /** Its calls are not answered from the cache. */
  skipsCache?: boolean;
  cast(casting: Casting): BoundAgent;
  /** In place of sending a message. Gives the reply's payload. */
  post?(work: WorkSpan, call: Pick<PostCall, "draft" | "waits">): Promise<Json>;
  /** May answer for a person. */
  onAsked?(work: WorkSpan, question: Question, answer: (answer: Answer) => void): void;
}

export function seen(casting: Omit<Casting, "find">, agent: BoundAgent | undefined): SeenCall {
  const { delivery, variables, target, isBeneath } = casting;
  const place = delivery.sender.placeOf(delivery.request.span, variables.attempt);
  return { place, names: [agent?.name ?? target, ...(agent?.kindName ? [agent.kindName] : [])], isBeneath, variables };
}

/** Only drills: every other call goes to its agent. */
export function drillsAlone(drills: Drill[]): Rehearsal {
  return {
    skipsCache: true,
    cast(casting) {
      const agent = casting.find(casting.delivery.gateway.registry);
      const call = seen(casting, agent);
      const drill = drills.find((each) => selects(each, call));
      return drill ? drilled(agent, drill) : agent;
    },
  };
}
