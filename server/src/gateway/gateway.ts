import type { Answer } from "@signalbox/shared/language/approval";
import { parseDuration } from "@signalbox/shared/language/duration";
import type { Clock } from "../clock.ts";
import type { Services } from "../kinds/handler.ts";
import type { Rehearsal } from "./drills/rehearsal.ts";
import { Meters } from "./meters.ts";
import { Pacer } from "./pacer.ts";
import { Registry } from "./registry.ts";
import { Keys } from "./remote/keys.ts";
import { Remotes } from "./remote/remotes.ts";
import { ReplyCache } from "./reply-cache.ts";
import { TokenStreams } from "./token-streams.ts";

/** What all deliveries of a process share. */
export class Gateway {
  readonly registry: Registry;
  readonly remotes: Remotes;
  readonly keys: Keys;
  readonly pacer: Pacer;
  readonly meters: Meters;
  readonly cache: ReplyCache;
  readonly streams = new TokenStreams();
  /** Who waits for the answer to each question, by the approval's id. */
  readonly askers = new Map<string, (answer: Answer) => void>();
  /** Attempts in flight, not counting those that only wait. */
  working = 0;
  /** No new call starts. What is left stays in the journal for the next process. */
  isDraining = false;
  /** Set on the gateway of a test, or of a run with drills. */
  rehearsal: Rehearsal | undefined;

  constructor(
    readonly services: Services,
    readonly clock: Clock,
  ) {
    this.remotes = new Remotes(services, () => this.isDraining);
    this.keys = new Keys(services.store.agentKeys, this.remotes);
    this.registry = new Registry(services.project, this.remotes);
    this.meters = new Meters(clock);
    this.pacer = new Pacer(clock, () => parseDuration(services.project.settings.gateway.ageing) ?? 0);
    services.project.changes.on("change", () => this.pacer.resize((key) => this.registry.slotsOf(key)));
    this.cache = new ReplyCache(services.store.cachedReplies, clock);
  }
}
