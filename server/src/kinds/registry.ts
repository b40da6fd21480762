import type { KindName, SettingsOf } from "@signalbox/shared/kinds/registry";
import { a2a } from "./a2a.ts";
import { checkCitations } from "./check-citations.ts";
import { code } from "./code.ts";
import { fail } from "./fail.ts";
import { flow } from "./flow.ts";
import type { Handler } from "./handler.ts";
import { http } from "./http.ts";
import { human } from "./human.ts";
import { llm } from "./llm.ts";
import { publish } from "./publish.ts";
import { rerank } from "./rerank.ts";
import { retrieve } from "./retrieve.ts";
import { state } from "./state.ts";
import { tool } from "./tool.ts";
import { wait } from "./wait.ts";

const HANDLERS: { [Name in KindName]: Handler<SettingsOf<Name>> } = {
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

/** Its settings must have passed the kind's schema. */
export const handlerOf = (name: KindName) => HANDLERS[name] as Handler;
