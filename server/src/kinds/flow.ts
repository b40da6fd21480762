import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import type { Handler } from "./handler.ts";

export const flow: Handler<SettingsOf<"flow">> = {
  handle: ({ settings, runFlow }) => runFlow(settings.name),
};
