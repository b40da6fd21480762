import type { Peer } from "../../queue/peer.ts";
import type { Switchboard } from "../../queue/switchboard.ts";
import type { TokenStreams, Tokens } from "../token-streams.ts";

/** Brings what models write to the viewers of other servers. Only a trace that somebody watches is sent. */
export function relayTokens(streams: TokenStreams, board: Switchboard): void {
  const watching = board.line<{ trace: string; isWatched: boolean }>("watch");
  const tokens = board.line<{ trace: string; pieces: Tokens[] }>("tokens");
  const forwarding = new Map<Peer, Map<string, AbortController>>();

  streams.events.on("watched", (trace, isWatched) => watching.tellAll({ trace, isWatched }));
  board.membership.on("joined", (peer) => {
    for (const trace of streams.watched) watching.tell(peer, { trace, isWatched: true });
  });
  tokens.listen(({ trace, pieces }) => streams.mirror(trace, pieces));

  watching.listen(async ({ trace, isWatched }, peer) => {
    const traces = forwarding.get(peer) ?? new Map<string, AbortController>();
    forwarding.set(peer, traces);
    traces.get(trace)?.abort();
    if (!isWatched) return void traces.delete(trace);
    const controller = new AbortController();
    traces.set(trace, controller);
    for await (const pieces of streams.followOwn(trace, controller.signal)) tokens.tell(peer, { trace, pieces });
  });
  board.membership.on("left", (peer) => {
    for (const controller of forwarding.get(peer)?.values() ?? []) controller.abort();
    forwarding.delete(peer);
  });
}
