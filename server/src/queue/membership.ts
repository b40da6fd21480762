import { randomBytes } from "node:crypto";
import { EventEmitter, once } from "node:events";
import { LRUCache } from "lru-cache";
import type pg from "pg";
import type { Logger } from "pino";
import { causeOf } from "../store/postgres/failures.ts";
import type { Liveness } from "../store/presence.ts";
import { type Letter, Peer } from "./peer.ts";
import { Session, SILENCE_MS } from "./session.ts";

const LOOK_MS = 500;
/** When PostgreSQL comes back, the others get this long to return before they count as gone. */
export const RETURN_MS = 5000;

interface Events {
  joined: [Peer];
  left: [Peer];
  letter: [Peer, Letter];
  /** The session has ended, and with it every peer. */
  cutOff: [];
  /** There is a session, and the roster has just been read. */
  seen: [];
}

/** The processes of the cluster, as PostgreSQL lists their sessions. It connects again whenever it is cut off. */
export class Membership extends EventEmitter<Events> implements Liveness {
  readonly id = randomBytes(12).toString("hex");
  readonly peers = new Map<string, Peer>();
  private session: Session | undefined;
  private sessions = 0;
  private lookedAt = Number.NEGATIVE_INFINITY;
  private returnedAt = Number.NEGATIVE_INFINITY;
  private readonly endedSessions = new LRUCache<string, true>({ max: 1000 });
  /** When each process was first found missing. */
  private readonly missing = new LRUCache<string, number>({ max: 1000 });
  private timer: NodeJS.Timeout | undefined;
  private looking: Promise<void> | undefined;
  private hasLeft = false;

  constructor(
    private readonly database: pg.ClientConfig,
    private readonly logger: Logger,
  ) {
    super();
    this.setMaxListeners(0);
  }

  /** Where the others reach this process. Undefined while it is cut off. */
  get address(): string | undefined {
    return this.session?.address;
  }

  /** False from well before the others could take this process for dead, as when it has been frozen. */
  get isInTouch(): boolean {
    return this.session !== undefined && performance.now() - this.lookedAt < SILENCE_MS / 2;
  }

  /** Whether a process that is not among the peers is really absent. */
  get isSettled(): boolean {
    return this.isInTouch && performance.now() - this.returnedAt > RETURN_MS;
  }

  async join(): Promise<void> {
    await this.look();
    this.keepLooking();
  }

  async inTouch(): Promise<void> {
    while (!this.isInTouch) await once(this, "seen");
  }

  /** A session that is not known yet may have just begun. The next look tells. */
  at(address: string): Peer | undefined {
    const { session } = this;
    const known = this.peers.get(address);
    if (known || !session || this.endedSessions.has(address)) return known;
    const peer = new Peer(address, (letter) => session.send(address, letter));
    this.peers.set(address, peer);
    this.missing.delete(peer.process);
    this.emit("joined", peer);
    return peer;
  }

  isAlive(id: string): boolean {
    if (id === this.id || [...this.peers.values()].some(({ process }) => process === id)) return true;
    if (!this.missing.has(id)) this.missing.set(id, performance.now());
    return !this.isSettled || this.lookedAt < Number(this.missing.get(id));
  }

  forget(): void {}

  async leave(): Promise<void> {
    this.hasLeft = true;
    clearTimeout(this.timer);
    await this.looking;
    await this.session?.close();
  }

  private keepLooking(): void {
    if (this.hasLeft) return;
    this.timer = setTimeout(() => {
      this.looking = this.look()
        .catch((cause) => this.session?.end(cause))
        .then(() => this.keepLooking());
    }, LOOK_MS);
  }

  private async look(): Promise<void> {
    const session = this.session ?? (await this.connect());
    const [known, at] = [[...this.peers.values()], performance.now()];
    const present = new Set(await session.roster());
    if (session !== this.session) return;
    this.lookedAt = at;
    for (const address of present) if (address !== session.address) this.at(address);
    for (const peer of known.filter(({ address }) => !present.has(address))) {
      this.endedSessions.set(peer.address, true);
      this.missing.set(peer.process, 0);
      session.forget(peer.address);
      this.drop(peer);
    }
    this.emit("seen");
  }

  private async connect(): Promise<Session> {
    const session: Session = new Session(this.database, `${this.id}.${this.sessions + 1}`, {
      onMessage: (from, letter) => {
        const peer = this.at(from);
        if (peer) this.emit("letter", peer, letter as Letter);
      },
      onEnd: (cause) => session === this.session && this.cutOff(cause),
    });
    // Letters can come as soon as it has its name, so it is this process's before it is open.
    this.session = session;
    this.lookedAt = Number.NEGATIVE_INFINITY;
    await session.open();
    if (++this.sessions === 1) return session;
    this.returnedAt = performance.now();
    this.logger.info("PostgreSQL is in reach again.");
    return session;
  }

  private cutOff(cause: unknown): void {
    const wasOpen = Number.isFinite(this.lookedAt);
    this.session = undefined;
    if (wasOpen) this.logger.warn(`This process has lost touch with PostgreSQL (${causeOf(cause)}), and waits for it.`);
    this.emit("cutOff");
    for (const peer of [...this.peers.values()]) this.drop(peer);
  }

  private drop(peer: Peer): void {
    this.peers.delete(peer.address);
    peer.lose();
    this.emit("left", peer);
  }
}
