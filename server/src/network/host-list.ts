import ipaddr from "ipaddr.js";
import { type Address, parseAddress } from "./addresses.ts";

type Range = [Address, number];
type NamedHost = { name: string; subdomains: boolean; port: number | undefined };

const NAMED_HOST = /^(\*\.)?(\[[^\]]+\]|[^\s:/\\?#@*]+)(?::(\d{1,5}))?$/;

/** Hosts as the settings list them: `host`, `host:port`, `*.suffix`, an address or a CIDR range. */
export class HostList {
  readonly #ranges: Range[] = [];
  readonly #names: NamedHost[] = [];

  /** An entry of no known form matches nothing. */
  constructor(entries: readonly string[]) {
    for (const entry of entries) {
      const parsed = parseEntry(entry);
      if (Array.isArray(parsed)) this.#ranges.push(parsed);
      else if (parsed) this.#names.push(parsed);
    }
  }

  /** Judges the host as the URL spells it, without resolving it. */
  hasHost(url: URL): boolean {
    const address = parseAddress(url.hostname);
    if (address && this.hasAddress(address)) return true;
    const host = canonicalName(url);
    const port = Number(url.port || (url.protocol === "https:" ? 443 : 80));
    return this.#names.some(
      (entry) =>
        (entry.port ?? port) === port && (entry.subdomains ? host.endsWith(`.${entry.name}`) : host === entry.name),
    );
  }

  hasAddress(address: Address): boolean {
    return this.#ranges.some(([base, bits]) => base.kind() === address.kind() && address.match(base, bits));
  }
}

/** For checking the settings, so that a mistyped entry is reported. */
export function isHostEntry(entry: string): boolean {
  return parseEntry(entry) !== undefined;
}

function parseEntry(written: string): Range | NamedHost | undefined {
  const entry = written.trim();
  if (ipaddr.isValidCIDR(entry)) return ipaddr.parseCIDR(entry);
  const address = parseAddress(entry);
  if (address) return [address, address.kind() === "ipv4" ? 32 : 128];
  const [, wildcard, host, port] = NAMED_HOST.exec(entry) ?? [];
  if (!host || !URL.canParse(`http://${host}:${port ?? ""}`)) return undefined;
  return {
    name: canonicalName(new URL(`http://${host}`)),
    subdomains: wildcard !== undefined,
    port: port === undefined ? undefined : Number(port),
  };
}

function canonicalName(url: URL): string {
  return parseAddress(url.hostname)?.toString() ?? url.hostname.replace(/\.$/, "");
}
