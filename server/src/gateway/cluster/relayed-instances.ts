import type { Peer } from "../../queue/peer.ts";
import type { Line, Switchboard } from "../../queue/switchboard.ts";
import type { CallFrame } from "../remote/frames.ts";
import { Instance, type OpenCall } from "../remote/instance.ts";
import type { Remotes } from "../remote/remotes.ts";

type Described = Pick<Instance, "id" | "since" | "key" | "hello" | "isLeaving">;

/** A frame of a call, on its way between a connection and the process that makes the call. With none, the call is over. */
type Relayed<Frame> = { instance: string; call?: string; frame?: Frame };

/** An instance that is connected to another server. */
class RelayedInstance extends Instance {
  override readonly isRelayed = true;

  constructor(
    described: Described,
    private readonly relay: (relayed: Omit<Relayed<object>, "instance">) => void,
  ) {
    // Its own server warns it, and closes it.
    const send = (frame: { type?: string; call?: string }) =>
      frame.type !== "warning" && relay({ call: frame.call, frame });
    super(described.key, described.hello, { send, close() {} }, described.id, described.since);
  }

  override end(call: string): void {
    super.end(call);
    if (call) this.relay({ call });
  }
}

/** Makes the remote agents of every server known to all processes, and carries the frames of their calls. */
export function relayInstances(remotes: Remotes, board: Switchboard): void {
  const described = board.fact<Described[]>("instances", []);
  const toInstance = board.line<Relayed<object>>("to instance");
  const fromInstance = board.line<Relayed<CallFrame>>("from instance");
  const relayed = new Map<Peer, Map<string, Instance>>();
  const own = () => [...remotes.instances].filter(({ isRelayed }) => !isRelayed);

  remotes.events.on("change", () =>
    described.share(own().map(({ id, since, key, hello, isLeaving }) => ({ id, since, key, hello, isLeaving }))),
  );
  described.events.on("change", (peer) => {
    const [before, now] = [relayed.get(peer), new Map<string, Instance>()];
    for (const one of described.of(peer) ?? []) {
      const known = before?.get(one.id);
      const instance =
        known ?? new RelayedInstance(one, (content) => toInstance.tell(peer, { instance: one.id, ...content }));
      now.set(one.id, instance);
      if (!known) remotes.admit(instance);
      if (one.isLeaving) remotes.drain(instance);
    }
    for (const [id, instance] of before ?? []) if (!now.has(id)) remotes.leave(instance);
    if (now.size > 0) relayed.set(peer, now);
    else relayed.delete(peer);
  });
  fromInstance.listen(({ instance, frame }, from) => frame && relayed.get(from)?.get(instance)?.receive(frame));
  carryCalls(own, board, toInstance, fromInstance);

  const forgetting = board.line<Parameters<Remotes["drop"]>>("forgotten");
  remotes.events.on("forgotten", (...which) => forgetting.tellAll(which));
  forgetting.listen((which) => remotes.drop(...which));
}

/** The side of the server that has the connection. Each call gets a name of that connection's own. */
function carryCalls(
  own: () => Instance[],
  board: Switchboard,
  toInstance: Line<Relayed<object>>,
  fromInstance: Line<Relayed<CallFrame>>,
): void {
  const carried = new Map<string, { peer: Peer; instance: Instance; id: string }>();
  const end = (name: string) => {
    const { instance, id = "" } = carried.get(name) ?? {};
    instance?.end(id);
    carried.delete(name);
  };
  toInstance.listen(({ instance: instanceId, call, frame }, peer) => {
    const name = `${peer.address} ${instanceId} ${call}`;
    if (!frame) return end(name);
    const instance = carried.get(name)?.instance ?? own().find(({ id }) => id === instanceId);
    if (!instance) return;
    if (call === undefined) return instance.wire.send(frame);
    const listener: OpenCall = {
      receive: (answer) => fromInstance.tell(peer, { instance: instanceId, frame: { ...answer, call } }),
      onLost: () => carried.delete(name),
    };
    const id = carried.get(name)?.id ?? instance.open(listener);
    carried.set(name, { peer, instance, id });
    instance.wire.send({ ...frame, call: id });
  });
  // The instance is not told to cancel, so it can join the repeated call to the work that it has begun.
  board.membership.on("left", (gone) => {
    for (const [name, { peer }] of carried) if (peer === gone) end(name);
  });
}
