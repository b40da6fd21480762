import { lookup } from "node:dns";
import type { LookupFunction, Socket } from "node:net";
import { Agent, buildConnector, type Dispatcher, EnvHttpProxyAgent } from "undici";
import { type Address, isPublic, parseAddress } from "./addresses.ts";
import { notAllowed, refusal } from "./failures.ts";
import { HostList } from "./host-list.ts";

const CONNECT_MILLISECONDS = 30_000;
/** For each of a host's addresses but the last. Node's own 250 ms gives up on distant hosts. */
const ADDRESS_MILLISECONDS = 2000;

export interface NetworkPolicy {
  allow?: readonly string[] | null;
  use_proxy?: boolean;
}

const isLoopback = ({ hostname }: URL) => hostname === "localhost" || parseAddress(hostname)?.range() === "loopback";

/** Keeps checked connections apart from trusted ones, so that neither is ever reused as the other. */
export class Connections {
  readonly #sockets = new Set<Socket>();
  readonly #trusted = this.#newAgent();
  #proxied: Dispatcher | undefined;
  #checked: { key: string; allowed: HostList; agent: Agent } | undefined;

  /** Throws if the URL spells out an address that may not be called. A name is judged when it is resolved. */
  agentFor(url: URL, trusted: boolean, { allow, use_proxy }: NetworkPolicy): Dispatcher {
    const unchecked = () => (use_proxy && !isLoopback(url) ? this.#proxy() : this.#trusted);
    if (trusted) return unchecked();
    const { allowed, agent } = this.#checkedUnder(allow ?? []);
    if (allowed.hasHost(url)) return unchecked();
    // A proxy would resolve the name itself, where nothing judges the address, so these calls never go through one.
    const address = parseAddress(url.hostname);
    if (address && !isPublic(address)) throw notAllowed(url.host);
    return agent;
  }

  async close(): Promise<void> {
    const destroyed = Promise.all([this.#trusted.destroy(), this.#proxied?.destroy(), this.#checked?.agent.destroy()]);
    // Ends the sockets that no agent holds: those still connecting, and those of an earlier list.
    for (const socket of this.#sockets) socket.destroy(new Error("the client was closed"));
    await destroyed;
  }

  #proxy(): Dispatcher {
    try {
      // Many proxies open tunnels only to port 443, so plain HTTP is sent without one.
      this.#proxied ??= new EnvHttpProxyAgent({ proxyTunnel: false, connectTimeout: CONNECT_MILLISECONDS });
      return this.#proxied;
    } catch {
      // The value may hold a password, so it is not shown.
      throw refusal("HTTP_PROXY and HTTPS_PROXY must be URLs, such as http://proxy.example.com:3128.");
    }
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
