import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import type { Handler } from "./handler.ts";

export const tool: Handler<SettingsOf<"tool">> = {
  handle: ({ work, settings, variables }) =>
    work.services.toolbox.call(work, settings.name, variables.message.payload, "tool"),
};
