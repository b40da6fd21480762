import { client, type Outputs } from "./client.ts";

type Caller = Outputs["caller"];

let caller: Caller = { key: null, scopes: ["run", "read", "edit", "owner"], flows: null, rate: null };

/** Asked before any page is drawn, and once: signing in as another loads the page anew. */
export async function loadCaller(): Promise<Caller> {
  caller = await client.caller.query();
  return caller;
}

export const currentCaller = () => caller;

/** False for a read-only key. A control that changes or starts anything is then left out. */
export const canEdit = () => caller.scopes.includes("edit");

export const canManageKeys = () => caller.scopes.includes("owner");
