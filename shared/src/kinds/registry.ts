import type { z } from "zod";
import { a2a } from "./a2a.ts";
import { checkCitations } from "./check-citations.ts";
import { code } from "./code.ts";
import { fail } from "./fail.ts";
import { flow } from "./flow.ts";
import { http } from "./http.ts";
import { human } from "./human.ts";
import type { Kind } from "./kind.ts";
import { llm } from "./llm.ts";
import { publish } from "./publish.ts";
import { rerank } from "./rerank.ts";
import { retrieve } from "./retrieve.ts";
import { state } from "./state.ts";
import { tool } from "./tool.ts";
import { wait } from "./wait.ts";

export const KINDS = {
  llm,
  tool,
  human,
  code,
  http,
  a2a,
  wait,
  flow,
  publish,
  retrieve,
  rerank,
  check_citations: checkCitations,
  state,
  fail,
};

export type KindName = keyof typeof KINDS;
export type SettingsOf<Name extends KindName> = z.infer<(typeof KINDS)[Name]["settings"]>;

export const KIND_NAMES = Object.keys(KINDS) as KindName[];

export function isKindName(name: string): name is KindName {
  return Object.hasOwn(KINDS, name);
}

export function kindNamed(name: string | undefined): Kind | undefined {
  return name !== undefined && isKindName(name) ? KINDS[name] : undefined;
}
