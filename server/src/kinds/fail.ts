import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { StepFailure } from "@signalbox/shared/language/errors";
import { printValue } from "@signalbox/shared/language/liquid";
import type { Handler } from "./handler.ts";

export const fail: Handler<SettingsOf<"fail">> = {
  staysWithRun: true,
  handle({ settings }) {
    throw new StepFailure("agent_error", printValue(settings.message) || "The step failed.");
  },
};
