import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import type { Handler } from "./handler.ts";

export const code: Handler<SettingsOf<"code">> = {
  isPure: true,
  handle: ({ settings, variables, signal, log, services }) =>
    services.sandbox.run({ source: settings.source, variables, signal, log }),
};
