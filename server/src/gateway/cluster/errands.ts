import { parseDuration } from "@signalbox/shared/language/duration";
import type { Handler } from "../../kinds/handler.ts";
import type { Outcome } from "../../queue/outcome.ts";
import type { Peer } from "../../queue/peer.ts";
import type { Switchboard } from "../../queue/switchboard.ts";
import type { Tickets } from "../../queue/tickets.ts";
import type { Gateway } from "../gateway.ts";
import type { BoundAgent } from "../registry.ts";
import type { Crew } from "./crew.ts";
import { Errand } from "./errand.ts";
import { factsOf, timeLeftOf } from "./lent-spans.ts";
import { DEFAULT_POOL, type Lines, linesOf } from "./protocol.ts";
import type { Workshop } from "./workshop.ts";

const ROUND_MS = 500;
/** A ticket that nobody has claimed is offered again, ever more rarely, in case the queue has lost it. */
const OFFER_AGAIN_MS = { first: 2000, most: 20_000 };
/** A worker may still tell what a call cost after it was called off. */
const LAST_WORDS_MS = 30_000;
/** BullMQ's priorities end a little above this, so time is counted in eras of this many steps of ageing. */
const ERA = 2_000_000;

/** The calls that this process has handed to the cluster's workers. */
export class Errands {
  private readonly byTicket = new Map<string, Errand>();
  private readonly queued = new Map<Errand, { era: number; pauseMs: number; againAt: number }>();
  private readonly lines: Lines;
  private readonly timer = setInterval(() => this.makeRound(), ROUND_MS).unref();
  private issued = 0;

  constructor(
    private readonly gateway: Gateway,
    private readonly board: Switchboard,
    private readonly tickets: Tickets,
    readonly crew: Crew,
    private readonly workshop: Workshop,
  ) {
    this.lines = linesOf(board);
    this.listen();
    const { membership } = board;
    membership.on("left", (peer) => {
      const isSuspect = membership.address !== undefined && !crew.hasSaidGoodbye(peer);
      for (const errand of this.byTicket.values()) if (errand.worker === peer) errand.lose(isSuspect);
    });
    // A ticket names the session of its owner.
    membership.on("cutOff", () => {
      for (const place of this.queued.values()) Object.assign(place, { era: -1, againAt: 0 });
    });
  }

  /** The agent's handler as a run calls it: in a worker, unless this process stands in for them. */
  handlerOf(agent: BoundAgent): Handler {
    const pool = agent.pool ?? DEFAULT_POOL;
    return {
      isPure: agent.handler.isPure,
      handle: (call) =>
        this.crew.standsIn(pool) ? agent.handler.handle(call) : new Errand(this, agent, call, pool).run(),
    };
  }

  queue(errand: Errand, delayMs: number): void {
    this.byTicket.delete(errand.ticket);
    this.queued.set(errand, { era: -1, pauseMs: OFFER_AGAIN_MS.first, againAt: performance.now() + delayMs });
    if (delayMs === 0) this.offer(errand);
  }

  abort({ worker, ticket }: Errand, reason: Outcome): void {
    if (worker) this.lines.abort.tell(worker, { ticket, reason });
  }

  end(errand: Errand): void {
    const { ticket, worker, pool } = errand;
    if (this.queued.delete(errand) && ticket) this.tickets.withdraw(pool, ticket);
    if (worker) setTimeout(() => this.byTicket.delete(ticket), LAST_WORDS_MS).unref();
    else this.byTicket.delete(ticket);
  }

  close(): void {
    clearInterval(this.timer);
  }

  private offer(errand: Errand): void {
    const { board, gateway, crew } = this;
    const place = this.queued.get(errand);
    const { address, id, isInTouch } = board.membership;
    if (!place || !address || !isInTouch || gateway.isDraining) return;
    const ageingMs = Math.max(parseDuration(gateway.services.project.settings.gateway.ageing) ?? 0, 1);
    const era = Math.floor(gateway.clock.now() / ageingMs / ERA);
    if (place.era !== era) {
      this.byTicket.delete(errand.ticket);
      errand.ticket = `${errand.work.messageId}-${id.slice(0, 8)}-${++this.issued}`;
      this.byTicket.set(errand.ticket, errand);
    }
    Object.assign(place, { era, againAt: performance.now() + place.pauseMs });
    place.pauseMs = Math.min(2 * place.pauseMs, OFFER_AGAIN_MS.most);
    if (crew.standsIn(errand.pool)) return void this.workshop.take(errand.ticket, board.self, false);
    const priority = Math.max(Math.floor(errand.rank / ageingMs) - era * ERA + 10, 1);
    this.tickets.offer(errand.pool, { id: errand.ticket, owner: address }, priority);
  }

  private makeRound(): void {
    const now = performance.now();
    const hasChanged = this.crew.review();
    for (const [errand, { againAt }] of this.queued) {
      if (hasChanged) errand.review();
      if (againAt <= now || (hasChanged && this.crew.standsIn(errand.pool))) this.offer(errand);
    }
  }

  private listen(): void {
    const { lines } = this;
    // What a worker says of a call that is no longer its own changes nothing.
    const errandOf = (ticket: string, from: Peer) => {
      const errand = this.byTicket.get(ticket);
      return errand?.worker === from ? errand : undefined;
    };
    const timed = async (errand: Errand | undefined, work: (errand: Errand) => unknown) => {
      if (!errand) throw new Error("The call that this was part of has ended.");
      return { value: await work(errand), timeLeftMs: timeLeftOf(errand.work) };
    };
    lines.claim.listen(({ ticket, wasStalled }, from) => {
      const errand = this.byTicket.get(ticket);
      const order = errand?.claim(from, wasStalled) ?? null;
      if (errand && order) this.queued.delete(errand);
      return order;
    });
    lines.use.listen(({ ticket, span, method, args }, from) =>
      timed(errandOf(ticket, from), ({ spans }) => spans.use(span, method, args)),
    );
    lines.note.listen(
      ({ ticket, span, method, args }, from) => void errandOf(ticket, from)?.spans.use(span, method, args),
    );
    lines.child.listen(({ ticket, span, number, call }, from) =>
      timed(errandOf(ticket, from), ({ spans }) =>
        spans.child(span, call, (work) => lines.enter.tell(from, { ticket, number, facts: factsOf(work) })),
      ),
    );
    lines.hold.listen(({ ticket, span, isHeld }, from) => errandOf(ticket, from)?.spans.hold(span, isHeld));
    lines.leave.listen(({ ticket, ...ending }, from) => errandOf(ticket, from)?.leave(ending));
  }
}
