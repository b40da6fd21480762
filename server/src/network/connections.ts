import { lookup } from "node:dns";
import type { LookupFunction, Socket } from "node:net";
import { Agent, buildConnector } from "undici";
import { type Address, isPublic, parseAddress } from "./addresses.ts";
import { notAllowed } from "./failures.ts";
import { HostList } from "./host-list.ts";

const CONNECT_MILLISECONDS = 30_000;
/** For each of a host's addresses but the last. Node's own 250 ms gives up on distant hosts. */
const ADDRESS_MILLISECONDS = 2000;

/** Keeps checked connections apart from trusted ones, so that neither is ever reused as the other. */
export class Connections {
  readonly #sockets = new Set<Socket>();
  readonly #trusted = this.#newAgent();
  #checked: { key: string; allowed: HostList; agent: Agent } | undefined;

  /** Throws if the URL spells out an address that may not be called. A name is judged when it is resolved. */
  agentFor(url: URL, trusted: boolean, allow: readonly string[]): Agent {
    if (trusted) return this.#trusted;
    const { allowed, agent } = this.#checkedUnder(allow);
    if (allowed.hasHost(url)) return this.#trusted;
    const address = parseAddress(url.hostname);
    if (address && !isPublic(address)) throw notAllowed(url.host);
    return agent;
  }

  async close(): Promise<void> {
    const destroyed = Promise.all([this.#trusted.destroy(), this.#checked?.agent.destroy()]);
    // Ends the sockets that no agent holds: those still connecting, and those of an earlier list.
    for (const socket of this.#sockets) socket.destroy(new Error("the client was closed"));
    await destroyed;
  }

  #checkedUnder(allow: readonly string[]) {
    const key = JSON.stringify(allow);
    if (this.#checked?.key !== key) {
      // Its open connections were judged by the earlier list.
      this.#checked?.agent.close(() => {});
      const allowed = new HostList(allow);
      const agent = this.#newAgent(checkedLookup((address) => isPublic(address) || allowed.hasAddress(address)));
      this.#checked = { key, allowed, agent };
    }
    return this.#checked;
  }

  #newAgent(lookup?: LookupFunction): Agent {
    const connector = buildConnector({
      timeout: CONNECT_MILLISECONDS,
      autoSelectFamilyAttemptTimeout: ADDRESS_MILLISECONDS,
      lookup,
    });
    return new Agent({
      // The caller's signal is the only limit on an answer.
      headersTimeout: 0,
      bodyTimeout: 0,
      connect: (options, done) => {
        // The connector returns its socket, though its type does not say so.
        const socket = connector(options, done) as unknown as Socket;
        this.#sockets.add(socket.once("close", () => this.#sockets.delete(socket)));
      },
    });
  }
}

/** The socket connects to the very addresses that are judged here, so a name cannot change its answer in between. */
function checkedLookup(accepts: (address: Address) => boolean): LookupFunction {
  return (hostname, options, done) => {
    lookup(hostname, { ...options, all: true }, (error, found) => {
      if (error) return done(error, []);
      const [first] = found;
      const addresses = found.map(({ address }) => parseAddress(address));
      if (!first || !addresses.every((address) => address && accepts(address))) done(notAllowed(hostname), []);
      else if (options.all) done(null, found);
      else done(null, first.address, first.family);
    });
  };
}
