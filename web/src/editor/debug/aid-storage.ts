import { t } from "@signalbox/shared/language/words";
import { queryClient, trpc } from "../../api/client.ts";
import { type Aids, NO_AIDS } from "./aids.ts";

/** Where the browser keeps a flow's aids. Several projects may be served at one address in turn. */
export async function aidsKey(flow: string): Promise<string> {
  const { name } = await queryClient.ensureQueryData(trpc.project.catalog.queryOptions());
  return `signalbox.aids.${name}/${flow}`;
}

export function readAids(key: string): Aids {
  try {
    const kept = JSON.parse(localStorage.getItem(key) ?? "null");
    return Array.isArray(kept?.breakpoints) && Array.isArray(kept.pins) ? kept : NO_AIDS;
  } catch {
    return NO_AIDS;
  }
}

export function writeAids(key: string, aids: Aids): void {
  try {
    localStorage.setItem(key, JSON.stringify(aids));
  } catch {
    throw new Error(t`The browser has no room to keep this. Pin a smaller output, or remove other pins.`);
  }
}

/** For a flow that has been renamed or, with no new name, deleted. */
export async function moveAids(from: string, to?: string): Promise<void> {
  const [old, key] = [await aidsKey(from), to && (await aidsKey(to))];
  const kept = localStorage.getItem(old);
  localStorage.removeItem(old);
  if (key && kept) localStorage.setItem(key, kept);
}
