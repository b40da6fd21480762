import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { printValue } from "@signalbox/shared/language/liquid";
import { parseField, readKey } from "@signalbox/shared/language/variables";
import { contentHash } from "../ids.ts";
import type { Call, Handler } from "./handler.ts";
import { callHttp } from "./http/call.ts";

type HttpCall = Call<SettingsOf<"http">>;

const FROM_SETTINGS = /\{\{-?\s*((?:vars|secrets)[.[][^|}]*?)\s*-?\}\}/g;
const ORIGIN = /https?:\/\/(?:[^/?#\s]*@)?(\[[^\]]*\]|[^/?#:{\s"']+)/gi;

const hostnameOf = (url: string) => (URL.canParse(url) ? new URL(url).hostname : undefined);

/** Whether the URL's host is one that the flow or the settings spell out, rather than one that a message brought. */
function hostIsWritten({ work: { services }, settings, written, variables }: HttpCall): boolean {
  const spelledOut = String(written.url).replace(FROM_SETTINGS, (_, field: string) => {
    const path = parseField(field) ?? [];
    return printValue(
      path[0] === "secrets" ? services.project.secrets.read(String(path[1])) : path.reduce<unknown>(readKey, variables),
    );
  });
  const called = hostnameOf(settings.url);
  return (
    called !== undefined && [...spelledOut.matchAll(ORIGIN)].some(([, host]) => hostnameOf(`http://${host}`) === called)
  );
}

export const http: Handler<SettingsOf<"http">> = {
  handle(call) {
    const { work, settings, secrets } = call;
    const { project, client, store } = work.services;
    const boundSecrets = secrets.flatMap((name) => {
      const hosts = project.boundHosts(name);
      return hosts ? [{ name, hosts }] : [];
    });
    return callHttp(settings, {
      client,
      trust: { hostIsWritten: hostIsWritten(call), boundSecrets },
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
