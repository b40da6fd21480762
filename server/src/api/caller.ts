import { setMaxListeners } from "node:events";
import type { RunSummary } from "@signalbox/shared/trace/report";
import { Refusal } from "../refusal.ts";
import type { KeyScope } from "../store/agent-keys.ts";
import type { Actor } from "../store/audit-log.ts";
import { UNAUTHORIZED } from "./access.ts";
import type { Allowance } from "./allowance.ts";

/** `edit` includes `read` and `run`. No key has `owner`: it is the token's alone. */
export type Scope = KeyScope | "owner";
/** What a route or procedure asks for: one scope, or any of several. */
export type Needed = Scope | readonly Scope[];

export const defaultScope = (onlyReads: boolean): Scope => (onlyReads ? "read" : "edit");

interface Grant {
  /** The key's name. The token has none. */
  key?: string;
  scopes: readonly Scope[];
  /** The flows that `run` is limited to. */
  flows?: readonly string[];
  allowance?: Allowance;
}

/** Who is asking, and what they may do. */
export class Caller {
  readonly key: string | undefined;
  readonly scopes: readonly Scope[];
  readonly flows: readonly string[] | undefined;
  private readonly allowance: Allowance | undefined;
  private readonly revocation = new AbortController();

  constructor({ key, scopes, flows, allowance }: Grant) {
    this.key = key;
    this.scopes = scopes.includes("edit") ? [...new Set<Scope>(["run", "read", ...scopes])] : scopes;
    this.flows = flows;
    this.allowance = allowance;
    setMaxListeners(0, this.revoked);
  }

  /** Aborts when the key is revoked, by any process. */
  get revoked(): AbortSignal {
    return this.revocation.signal;
  }

  get shown() {
    const { key = null, scopes, flows = null, allowance } = this;
    return { key, scopes, flows, rate: allowance?.key.rate ?? null };
  }

  get actor(): Actor {
    return this.key === undefined ? { via: "token", who: "" } : { via: "key", who: this.key };
  }

  revoke(): void {
    this.revocation.abort();
  }

  may(needed: Needed): boolean {
    return typeof needed === "string" ? this.scopes.includes(needed) : needed.some((scope) => this.may(scope));
  }

  mayRun(flow: string): boolean {
    return this.may("run") && (this.flows?.includes(flow) ?? true);
  }

  /** Lets one request in, and counts it against the key's rate. */
  async admit(needed: Needed): Promise<void> {
    this.need(needed);
    if (this.allowance) await this.allowance.spend();
  }

  need(needed: Needed): void {
    if (this.scopes.length === 0 || this.revoked.aborted) throw new Refusal("unauthorized", UNAUTHORIZED);
    if (this.may(needed)) return;
    const [scope] = [needed].flat();
    throw new Refusal(
      "forbidden",
      scope === "owner"
        ? `This needs the server's own token, which the key "${this.key}" is not.`
        : `This needs the scope "${scope}", which the key "${this.key}" does not have.`,
    );
  }

  /** Call it before the flow is looked up, so that a key learns nothing of flows that are not its own. */
  needFlow(flow: string): void {
    this.need("run");
    if (!this.mayRun(flow)) throw new Refusal("forbidden", `The key "${this.key}" may not run the flow "${flow}".`);
  }

  /** Without `scope`, a key has only the runs that it started. Others look as if they did not exist. */
  needRun({ run_id, caller }: Pick<RunSummary, "run_id" | "caller">, scope: "read" | "edit"): void {
    if (this.may(scope) || (this.may("run") && caller === this.key)) return;
    if (this.may("read")) this.need(scope);
    throw new Refusal("not_found", `There is no run ${run_id}. It may have passed its retention.`);
  }
}

/** Whoever has the server's token. */
export const OWNER = new Caller({ scopes: ["edit", "owner"] });
export const NOBODY = new Caller({ scopes: [] });
