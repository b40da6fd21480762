import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import type { Handler } from "./handler.ts";

export const publish: Handler<SettingsOf<"publish">> = {
  staysWithRun: true,
  async handle({ work, settings: { topic, wait }, variables }) {
    const { payload } = variables.message;
    if (wait) return work.request(topic, payload, "publish");
    await work.send(topic, payload, "publish");
    return payload;
  },
};
