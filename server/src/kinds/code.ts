import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { readableBy } from "./code/variables.ts";
import type { Handler } from "./handler.ts";

export const code: Handler<SettingsOf<"code">> = {
  isPure: true,
  reads: ({ source }, variables) => readableBy(source, variables),
  handle: ({ work, settings, variables }) =>
    work.services.sandbox.run({
      source: settings.source,
      variables,
      signal: work.signal,
      log: (text) => work.log(text),
    }),
};
