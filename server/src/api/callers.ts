import type { IncomingHttpHeaders } from "node:http";
import { parseRate } from "@signalbox/shared/language/duration";
import type { Runtime } from "../runtime/runtime.ts";
import type { AgentKey } from "../store/agent-keys.ts";
import type { Access } from "./access.ts";
import { Allowance } from "./allowance.ts";
import { Caller, NOBODY, OWNER } from "./caller.ts";

/** Another process may revoke a key. */
const KEY_CHECK_MS = 500;

/** Tells who sent a request. A key is looked up each time, so one that was revoked anywhere is refused at once. */
export class Callers {
  private readonly byHash = new Map<string, Caller>();
  private readonly checking: NodeJS.Timeout;

  constructor(
    private readonly access: Access,
    private readonly runtime: Runtime,
  ) {
    this.checking = setInterval(this.dropRevoked, KEY_CHECK_MS).unref();
    runtime.gateway.keys.events.on("revoked", this.dropRevoked);
  }

  /** A header goes before the cookie, so a key that is tried in a signed-in browser has only its own scopes. */
  async of(headers: IncomingHttpHeaders): Promise<Caller> {
    const { bearer, cookie } = this.access.credentials(headers);
    const caller = await this.holding(bearer);
    // A proxy in front may send a bearer token of its own.
    return caller === NOBODY ? this.holding(cookie) : caller;
  }

  async holding(secret: string | undefined): Promise<Caller> {
    if (secret === undefined) return NOBODY;
    if (this.access.isToken(secret)) return OWNER;
    const key = await this.runtime.gateway.keys.find(secret);
    if (!key?.scopes.length) return NOBODY;
    const caller = this.byHash.get(key.hash) ?? this.callerOf(key);
    this.byHash.set(key.hash, caller);
    return caller;
  }

  close(): void {
    clearInterval(this.checking);
    this.runtime.gateway.keys.events.off("revoked", this.dropRevoked);
  }

  private callerOf({ hash, name, scopes, flows, rate }: AgentKey): Caller {
    const parsed = parseRate(rate);
    const allowance =
      rate && parsed ? new Allowance(this.runtime.store.database, { hash, name, rate }, parsed) : undefined;
    return new Caller({ key: name, scopes, flows: flows ?? undefined, allowance });
  }

  private readonly dropRevoked = async (): Promise<void> => {
    const known = [...this.byHash];
    if (known.length === 0) return;
    try {
      const valid = await this.runtime.store.agentKeys.validHashes();
      for (const [hash, caller] of known) if (!valid.has(hash) && this.byHash.delete(hash)) caller.revoke();
    } catch (thrown) {
      this.runtime.logger.error({ err: thrown }, "The keys cannot be read.");
    }
  };
}
