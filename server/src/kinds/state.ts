import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { StepFailure } from "@signalbox/shared/language/errors";
import type { Handler } from "./handler.ts";

const LONGEST_KEY = 500;

export const state: Handler<SettingsOf<"state">> = {
  staysWithRun: true,
  handle({ work, settings }) {
    const { services } = work;
    const { stateValues } = services.store;
    const key = String(settings.key);
    if (key === "" || key.length > LONGEST_KEY)
      throw new StepFailure(
        "template_error",
        `A key has 1 to ${LONGEST_KEY} characters, and this one has ${key.length}.`,
      );
    if (settings.set === undefined) return stateValues.get(key);
    const value = services.project.secrets.blankValue(settings.set);
    work.commitWithReply(stateValues.set(key, value));
    return value;
  },
};
