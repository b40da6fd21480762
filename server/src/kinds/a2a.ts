import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import type { Handler } from "./handler.ts";

export const a2a: Handler<SettingsOf<"a2a">> = {
  handle: async (call) => (await import("./a2a/delegate.ts")).delegate(call),
};
