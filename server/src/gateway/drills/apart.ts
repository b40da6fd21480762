import type { Drill } from "@signalbox/shared/language/drills";
import { Models } from "../../models/models.ts";
import type { Gateway } from "../gateway.ts";
import { Meters } from "../meters.ts";
import { Pacer } from "../pacer.ts";
import type { ReplyCache } from "../reply-cache.ts";
import { drillsAlone } from "./rehearsal.ts";

/** An object that follows another in all but these parts. */
export const overlay = <Base extends object>(base: Base, parts: Partial<Base>): Base =>
  Object.create(base, Object.getOwnPropertyDescriptors(parts));

const NO_LEAD = { begin() {}, succeed() {}, end() {} };

/**
 * The gateway as a run with drills sees it. Its limits, breakers and figures are its own, and of the cache it only reads
 * the stale replies that stand in for a failure.
 */
export function setApart(shared: Gateway, drills: Drill[]): Gateway {
  const { services, clock } = shared;
  return overlay(shared, {
    rehearsal: drillsAlone(drills),
    services: { ...services, models: new Models(services.project, services.client, clock) },
    registry: overlay(shared.registry, { load: new Map() }),
    pacer: new Pacer(clock, () => 0),
    meters: new Meters(clock),
    cache: overlay<ReplyCache>(shared.cache, { find: async () => NO_LEAD }),
    // A stopping server waits for its calls as for any other.
    get working() {
      return shared.working;
    },
    set working(count) {
      shared.working = count;
    },
  });
}
