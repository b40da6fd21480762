import { printValue } from "@signalbox/shared/language/liquid";
import { parseField, readKey } from "@signalbox/shared/language/variables";
import type { Trust } from "../../network/guarded-client.ts";
import type { Call } from "../handler.ts";

type UrlCall = Call<{ url: string }>;

const FROM_SETTINGS = /\{\{-?\s*((?:vars|secrets)[.[][^|}]*?)\s*-?\}\}/g;
const ORIGIN = /https?:\/\/(?:[^/?#\s]*@)?(\[[^\]]*\]|[^/?#:{\s"']+)/gi;

const hostnameOf = (url: string) => (URL.canParse(url) ? new URL(url).hostname : undefined);

/** Whether the URL's host is one that the flow or the settings spell out, rather than one that a message brought. */
function hostIsWritten({ work: { services }, settings, written, variables }: UrlCall): boolean {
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

/** Where a step with a `url` may call, and with which secrets. */
export function trustOf(call: UrlCall): Required<Trust> {
  const boundSecrets = call.secrets.flatMap((name) => {
    const hosts = call.work.services.project.boundHosts(name);
    return hosts ? [{ name, hosts }] : [];
  });
  return { hostIsWritten: hostIsWritten(call), boundSecrets };
}
