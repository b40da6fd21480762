import { Afterwork } from "./afterwork.ts";
import type { Connections, NetworkPolicy } from "./connections.ts";
import { exchange } from "./exchange.ts";
import { refusal } from "./failures.ts";
import { HostList } from "./host-list.ts";
import { outgoingRequest } from "./outgoing-request.ts";
import { isRedirect, MAX_REDIRECTS, redirected } from "./redirects.ts";

export interface Trust {
  /** The host stands in a flow or the settings, and no message or model had a say in it. */
  hostIsWritten: boolean;
  /** The secrets in this request that may go to certain hosts only. */
  boundSecrets?: readonly { name: string; hosts: readonly string[] }[];
}

/** The one way out to the network. Failures, also those in the middle of a body, are `StepFailure`s. */
export class GuardedClient {
  readonly afterwork = new Afterwork();
  readonly #policy: () => NetworkPolicy;
  #connections: Promise<Connections> | undefined;

  constructor(policy: () => NetworkPolicy) {
    this.#policy = policy;
  }

  /** Of `init`, it heeds `method`, `headers`, `body`, `signal` and `redirect`. */
  async fetch(url: string | URL, init: RequestInit, trust: Trust): Promise<Response> {
    const signal = init.signal ?? undefined;
    let request = await outgoingRequest(url, init);
    let trusted = trust.hostIsWritten;
    // undici takes time and memory to load, and many processes never call out.
    this.#connections ??= import("./connections.ts").then(({ Connections }) => new Connections());
    const connections = await this.#connections;

    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      signal?.throwIfAborted();
      checkDestination(request.url, trust);
      const agent = connections.agentFor(request.url, trusted, this.#policy());
      const response = await exchange(agent, request, signal);
      if (init.redirect === "manual" || !isRedirect(response)) return response;
      await response.body?.cancel().catch(() => {});
      if (init.redirect === "error") throw refusal(`${request.url.host} redirected a call that takes no redirects.`);
      const next = redirected(request, response);
      trusted &&= next.url.origin === request.url.origin;
      request = next;
    }
    throw refusal(`Gave up after ${MAX_REDIRECTS} redirects, the last of them to ${request.url.host}.`);
  }

  /** Ends every connection, and the calls on them. */
  async close(): Promise<void> {
    const connections = this.#connections;
    this.#connections = undefined;
    await (await connections)?.close();
  }
}

function checkDestination(url: URL, { boundSecrets = [] }: Trust): void {
  if (url.protocol !== "http:" && url.protocol !== "https:")
    throw refusal(`Refused to call a URL that starts with ${url.protocol} Only http:// and https:// can be called.`);
  // This holds after a redirect too: headers stay behind, but the body or the new URL may carry the secret.
  for (const { name, hosts } of boundSecrets)
    if (!new HostList(hosts).hasHost(url))
      throw refusal(
        `Refused to call ${url.host} with the secret ${name}, which is bound to ${hosts.join(", ") || "no host"}. To allow it, add the host to that secret's hosts in signalbox.yaml.`,
      );
}
