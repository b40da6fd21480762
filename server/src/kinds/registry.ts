import type { KindName, SettingsOf } from "@signalbox/shared/kinds/registry";
import { code } from "./code.ts";
import { fail } from "./fail.ts";
import { flow } from "./flow.ts";
import type { Handler } from "./handler.ts";
import { http } from "./http.ts";
import { state } from "./state.ts";
import { wait } from "./wait.ts";

const HANDLERS: { [Name in KindName]: Handler<SettingsOf<Name>> } = { code, http, wait, flow, state, fail };

/** Its settings must have passed the kind's schema. */
export const handlerOf = (name: KindName) => HANDLERS[name] as Handler;
