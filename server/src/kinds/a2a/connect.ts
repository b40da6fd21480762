import {
  type Client,
  ClientFactory,
  DefaultAgentCardResolver,
  JsonRpcTransportFactory,
  RestTransportFactory,
} from "@a2a-js/sdk/client";
import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { StepFailure } from "@signalbox/shared/language/errors";
import { LIMITS } from "@signalbox/shared/language/limits";
import { bounded } from "../../network/bodies.ts";
import { refusal } from "../../network/failures.ts";
import { statusFailure } from "../../network/status-failure.ts";
import type { Call } from "../handler.ts";
import { requestUrl, setHeader } from "../http/request.ts";
import { trustOf } from "../http/trust.ts";

export type A2aCall = Call<SettingsOf<"a2a">>;

export interface Connection {
  client: Client;
  streams: boolean;
}

const legacyCompat = { enabled: true };
/** A stream wraps each few letters in an event, and may end by repeating them all. */
const MOST_BYTES = 4 * LIMITS.payloadBytes;

function cardUrl(agent: URL): URL {
  const url = new URL(agent);
  if (!url.pathname.endsWith(".json")) url.pathname = `${url.pathname.replace(/\/$/, "")}/.well-known/agent-card.json`;
  return url;
}

/** The card chooses where calls go, so any origin but the step's own is treated like one from a message. */
function guardedFetch(call: A2aCall, home: URL, signal: AbortSignal): typeof fetch {
  const { work, settings, secrets } = call;
  const { client, project } = work.services;
  const trust = trustOf(call);
  const own = Object.entries(settings.headers ?? {});
  const mayLeaveHome = trust.boundSecrets.length === secrets.length && (secrets.length > 0 || own.length === 0);
  return async (target, init = {}) => {
    const url = new URL(String(target));
    const isHome = url.origin === home.origin;
    if (!isHome && !mayLeaveHome)
      throw refusal(
        `Its card sends calls to ${url.origin}, and this step's headers and secrets are for ${home.origin}. Use that address, or bind the secrets to both hosts in signalbox.yaml.`,
      );
    const headers = new Headers(init.headers);
    headers.set("traceparent", work.traceparent);
    for (const [name, value] of own) value === null ? headers.delete(name) : setHeader(headers, name, String(value));
    const response = await client.fetch(
      url,
      { ...init, headers, signal: init.signal ?? signal },
      { ...trust, hostIsWritten: trust.hostIsWritten && isHome },
    );
    if (response.status >= 400) throw await statusFailure(response, (text) => project.secrets.blank(text));
    return bounded(response, MOST_BYTES, () => new StepFailure("payload_too_large", "Its answer is too large."));
  };
}

export const agentUrl = ({ settings, work }: A2aCall) =>
  requestUrl({ url: settings.url }, (text) => work.services.project.secrets.blank(text));

/** Reads the agent's card, and gives a client for the version and transport that it offers. */
export async function connect(call: A2aCall, signal: AbortSignal): Promise<Connection> {
  const url = cardUrl(agentUrl(call));
  const fetchImpl = guardedFetch(call, url, signal);
  const cardResolver = new DefaultAgentCardResolver({ fetchImpl, legacyCompat });
  const card = await cardResolver.resolve(url.href, "").catch((thrown) => {
    const isMissing = thrown instanceof StepFailure ? thrown.failure.status === 404 : !signal.aborted;
    throw isMissing ? refusal(`There is no agent card at ${url.pathname}.`) : thrown;
  });
  const transports = [JsonRpcTransportFactory, RestTransportFactory].map(
    (Factory) => new Factory({ fetchImpl, legacyCompat }),
  );
  const client = await new ClientFactory({ transports, cardResolver }).createFromAgentCard(card).catch(() => {
    throw refusal("Its card offers neither JSON-RPC nor HTTP+JSON.");
  });
  return { client, streams: card.capabilities?.streaming === true };
}
