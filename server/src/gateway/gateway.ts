import type { Clock } from "../clock.ts";
import type { Services } from "../kinds/handler.ts";
import { Pacer } from "./pacer.ts";
import { Registry } from "./registry.ts";

/** What all deliveries of a process share. */
export class Gateway {
  readonly registry: Registry;
  readonly pacer: Pacer;
  /** Attempts in flight, not counting those that only wait. */
  working = 0;
  /** No new attempt starts. What is left stays in the journal for the next process. */
  isDraining = false;

  constructor(
    readonly services: Services,
    clock: Clock,
  ) {
    this.registry = new Registry(services.project);
    this.pacer = new Pacer(clock);
  }
}
