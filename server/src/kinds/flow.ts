import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import type { Handler } from "./handler.ts";

export const flow: Handler<SettingsOf<"flow">> = {
  handle: ({ work, settings, variables }) => work.runFlow(settings.name, variables.message.payload),
};
