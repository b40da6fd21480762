import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { contentHash } from "../ids.ts";
import type { Handler } from "./handler.ts";
import { callHttp } from "./http/call.ts";
import { trustOf } from "./http/trust.ts";

export const http: Handler<SettingsOf<"http">> = {
  handle(call) {
    const { work, settings } = call;
    const { project, client, store } = work.services;
    return callHttp(settings, {
      client,
      trust: trustOf(call),
      messageId: work.messageId,
      traceparent: work.traceparent,
      signal: work.signal,
      blank: (text) => project.secrets.blank(text),
      files: {
        get: (hash) => store.payloads.bytes(hash),
        async put(bytes) {
          const hash = contentHash(bytes);
          work.commitWithReply(store.payloads.put(hash, bytes, work.traceId));
          return hash;
        },
      },
    });
  },
};
