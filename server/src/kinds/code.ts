import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import type { Handler } from "./handler.ts";

export const code: Handler<SettingsOf<"code">> = {
  isPure: true,
  handle: ({ work, settings, variables }) =>
    work.services.sandbox.run({
      source: settings.source,
      variables,
      signal: work.signal,
      log: (text) => work.log(text),
    }),
};
