import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Project } from "../../project/project.ts";
import { RETURN_MS } from "../../queue/membership.ts";
import type { Peer } from "../../queue/peer.ts";
import type { Fact, Line, Switchboard } from "../../queue/switchboard.ts";
import { DEFAULT_POOL } from "./protocol.ts";

const ANSWER_MS = 1000;

export interface Card {
  role: "server" | "worker" | "command";
  name: string;
  since: string;
  /** A worker's. */
  pool?: string;
  max_concurrency?: number;
  /** It takes nothing new. */
  draining?: true;
}

/** Null figures are those of a process that did not answer. */
export type Member = Card & { id: string; in_flight: number | null; is_this: boolean };

/** Who is in the cluster, and which pools have a worker. */
export class Crew {
  private card: Card;
  private readonly cards: Fact<Card>;
  private readonly load: Line<null, number>;
  /** When each pool last had a worker. One that is being replaced is waited for a while. */
  private readonly staffedAt = new Map<string, number>();
  private hasNews = false;

  constructor(
    private readonly project: Project,
    private readonly board: Switchboard,
    role: Card["role"],
    private readonly inFlight: () => number,
  ) {
    this.card = { role, name: `${hostname()}:${process.pid}`, since: new Date().toISOString() };
    this.cards = board.fact("card", this.card);
    this.cards.events.on("change", () => this.countStaff());
    this.load = board.line("load");
    this.load.listen(inFlight);
  }

  tell(news: Partial<Card>): void {
    this.card = { ...this.card, ...news };
    this.cards.share(this.card);
  }

  /** Resolves when those who were there first have said who they are. */
  async meet(): Promise<void> {
    const { peers } = this.board.membership;
    for (const deadline = Date.now() + ANSWER_MS; this.cards.all().length < peers.size && Date.now() < deadline; )
      await sleep(5);
  }

  isStaffed(pool: string): boolean {
    return this.staffedAt.has(pool);
  }

  /** With no worker to make them, a process makes its runs' calls itself. It never does for a named pool. */
  standsIn(pool: string): boolean {
    return pool === DEFAULT_POOL && !this.isStaffed(pool) && this.project.settings.cluster.stand_in;
  }

  /** Whether a pool has gained its first worker or lost its last, since this was last asked. */
  review(): boolean {
    this.countStaff();
    const { hasNews } = this;
    this.hasNews = false;
    return hasNews;
  }

  nameOf(peer: Peer): string {
    return (peer.facts.get("card") as Card | undefined)?.name ?? peer.process;
  }

  hasSaidGoodbye(peer: Peer): boolean {
    return (peer.facts.get("card") as Card | undefined)?.draining === true;
  }

  async members(): Promise<Member[]> {
    const others = this.cards.all().map(async ([peer, card]) => {
      const answer = this.load.ask(peer, null).catch(() => null);
      const in_flight = await Promise.race([answer, sleep(ANSWER_MS, null, { ref: false })]);
      return { ...card, id: peer.process, in_flight, is_this: false };
    });
    const own = { ...this.card, id: this.board.membership.id, in_flight: this.inFlight(), is_this: true };
    return [own, ...(await Promise.all(others))].sort((left, right) => left.since.localeCompare(right.since));
  }

  private countStaff(): void {
    const { staffedAt } = this;
    const now = performance.now();
    for (const [, { pool, draining }] of this.cards.all()) {
      if (pool === undefined || draining) continue;
      this.hasNews ||= !staffedAt.has(pool);
      staffedAt.set(pool, now);
    }
    if (!this.board.membership.isSettled) return;
    for (const [pool, at] of staffedAt) if (now - at > RETURN_MS) this.hasNews = staffedAt.delete(pool);
  }
}
