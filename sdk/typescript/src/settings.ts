import { SignalboxError } from "./errors.ts";

const DEFAULT_URL = "http://127.0.0.1:4400";
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;

/** Takes the address as `serve` prints it too, with its token. */
export function apiUrl(given = process.env.SIGNALBOX_URL || DEFAULT_URL): string {
  const text = given.trim().replace(/^ws/, "http");
  if (!/^https?:\/\//.test(text) || !URL.canParse(text))
    throw new SignalboxError("bad_request", `The server's url must be like ${DEFAULT_URL}.`);
  const { origin, pathname } = new URL(text);
  return `${origin}${pathname.replace(/\/+$/, "")}/api/v1`;
}

export function bearer(given: string | undefined, option: string, variable: string): { authorization: string } {
  const secret = (given ?? process.env[variable])?.trim();
  if (!secret) throw new SignalboxError("unauthorized", `Give a ${option}, or set ${variable}.`);
  return { authorization: `Bearer ${secret}` };
}

/** The pause after so many failures in a row. The jitter keeps a fleet from coming back all at once. */
export const backoffMs = (failures: number) =>
  Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS) * (0.5 + Math.random() / 2);
