import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { parseDuration } from "@signalbox/shared/language/duration";
import { sleepUntil } from "../clock.ts";
import type { Handler } from "./handler.ts";

export const wait: Handler<SettingsOf<"wait">> = {
  isPure: true,
  async handle({ work: { clock, startedAt, signal }, settings, variables }) {
    await sleepUntil(clock, startedAt + (parseDuration(settings.for) ?? 0), signal);
    return variables.payload;
  },
};
