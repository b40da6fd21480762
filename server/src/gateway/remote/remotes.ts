import { EventEmitter } from "node:events";
import { own } from "@signalbox/shared/compiler/agents";
import { parseDuration } from "@signalbox/shared/language/duration";
import type { Services } from "../../kinds/handler.ts";
import { Refusal } from "../../refusal.ts";
import type { AgentKey } from "../../store/agent-keys.ts";
import type { RemoteType } from "../../store/remote-agents.ts";
import { remoteTool } from "./callees.ts";
import {
  type AgentDeclaration,
  Goodbye,
  type Hello,
  MAX_FRAME_BYTES,
  PROTOCOL,
  type ToolDeclaration,
} from "./frames.ts";
import { Instance, type Wire } from "./instance.ts";
import { type Declared, Pool } from "./pool.ts";

const offersOf = ({ agents, tools }: Hello) => [
  ...agents.map((declaration) => ({ type: "agent" as const, declaration })),
  ...tools.map((declaration) => ({ type: "tool" as const, declaration })),
];

/** The agents and tools of other processes: those that have ever registered, and the instances that are connected. */
export class Remotes {
  readonly agents = new Map<string, Pool<AgentDeclaration>>();
  readonly tools = new Map<string, Pool<ToolDeclaration>>();
  readonly instances = new Set<Instance>();
  /** `change`: an instance or a registration has come or gone. `awaited`: a call waits for a name that is offline. */
  readonly events = new EventEmitter<{ change: []; forgotten: [RemoteType, string]; awaited: [string] }>();

  constructor(
    private readonly services: Services,
    private readonly isHalted: () => boolean,
  ) {
    services.toolbox.remote = {
      all: () => [...this.tools.values()].map(remoteTool),
      find: (name) => {
        const pool = this.tools.get(name);
        return pool && remoteTool(pool);
      },
    };
    services.project.changes.on("change", () => {
      for (const pool of this.agents.values()) pool.rearrange();
      for (const instance of this.instances)
        for (const message of this.newWarnings(instance)) instance.wire.send({ type: "warning", message });
    });
  }

  get heartbeatMs(): number {
    return parseDuration(this.services.project.settings.gateway.heartbeat) ?? 0;
  }

  async load(): Promise<void> {
    for (const { type, declaration, seenAt } of await this.services.store.registrations.all())
      this.poolFor(type, declaration as Declared).seenAt = seenAt;
    this.publish();
  }

  /** Welcomes a process, or throws a `Goodbye`. */
  join(key: AgentKey, hello: Hello, wire: Wire): Instance {
    const offers = offersOf(hello);
    for (const { type, declaration } of offers) {
      const allowed = key[`${type}s`];
      if (!allowed.includes(declaration.name))
        throw new Goodbye(
          "forbidden",
          `The key "${key.name}" does not allow the ${type} "${declaration.name}". Its ${type}s are: ${allowed.join(", ") || "none"}.`,
        );
    }
    const instance = new Instance(key, hello, wire);
    wire.send({
      type: "welcome",
      protocol: PROTOCOL,
      instance: instance.id,
      heartbeat_ms: this.heartbeatMs,
      max_frame_bytes: MAX_FRAME_BYTES,
      warnings: this.newWarnings(instance),
    });
    this.admit(instance);
    return instance;
  }

  admit(instance: Instance): void {
    this.instances.add(instance);
    for (const { type, declaration } of offersOf(instance.hello))
      this.poolFor(type, declaration).members.push({ instance, declaration, used: 0, calls: 0, turn: 0 });
    this.follow(instance, "An instance has connected.");
  }

  /** It gets no more calls, and is closed when those that it has are over. */
  drain(instance: Instance): void {
    if (instance.isLeaving) return;
    instance.isLeaving = true;
    this.follow(instance, "An instance is leaving.");
    // A call that has just been given a slot opens first.
    setImmediate(() => instance.closeIfIdle());
  }

  leave(instance: Instance, reason?: string): void {
    if (!this.instances.delete(instance)) return;
    instance.isGone = true;
    for (const { type, declaration } of offersOf(instance.hello)) {
      const { members } = this.poolFor(type, declaration);
      members.splice(
        members.findIndex((member) => member.instance === instance),
        1,
      );
    }
    this.follow(instance, "An instance has gone.", reason);
    instance.loseCalls();
  }

  /** Closes the connections whose keys no longer hold, whichever process revoked them. */
  async dropRevoked(): Promise<void> {
    const connected = [...this.instances];
    if (connected.length === 0) return;
    const keys = await this.services.store.agentKeys.all();
    const valid = new Set(keys.filter(({ revokedAt }) => revokedAt === null).map(({ hash }) => hash));
    for (const { key, wire } of connected)
      if (!valid.has(key.hash)) wire.close(new Goodbye("revoked", `The key "${key.name}" was revoked.`));
  }

  /** What waits for it then fails with `no_agent`. */
  async forget(type: RemoteType, name: string): Promise<void> {
    const pool = this.poolsOf(type).get(name);
    if (!pool) throw new Refusal("not_found", `No remote ${type} "${name}" has registered.`);
    if (pool.members.length > 0)
      throw new Refusal("conflict", `The ${type} "${name}" is connected. Stop it or revoke its key first.`);
    await this.services.store.registrations.remove(type, name);
    this.drop(type, name);
    this.events.emit("forgotten", type, name);
  }

  drop(type: RemoteType, name: string): void {
    const pool = this.poolsOf(type).get(name);
    if (!pool || pool.members.length > 0) return;
    this.poolsOf(type).delete(name);
    pool.isForgotten = true;
    pool.rearrange();
    this.publish();
  }

  private poolsOf(type: RemoteType): Map<string, Pool> {
    return type === "agent" ? this.agents : this.tools;
  }

  private poolFor(type: RemoteType, declaration: Declared): Pool {
    const { name } = declaration;
    const { project } = this.services;
    const weights = () => (type === "agent" ? own(project.settings.gateway.agents, name)?.weights : undefined);
    const pool = this.poolsOf(type).get(name) ?? new Pool(declaration, 0, { weights, isHalted: this.isHalted });
    this.poolsOf(type).set(name, pool);
    return pool;
  }

  /** Brings all that depends on an instance up to date. */
  private follow({ id, key, hello, isRelayed }: Instance, news: string, reason?: string): void {
    const { store, logger } = this.services;
    const registrations = offersOf(hello).map(({ type, declaration }) => {
      const pool = this.poolFor(type, declaration);
      pool.declaration = pool.members.at(-1)?.declaration ?? pool.declaration;
      pool.seenAt = Date.now();
      pool.rearrange();
      return { type, name: declaration.name, declaration: pool.declaration, seenAt: pool.seenAt };
    });
    if (isRelayed) return this.publish();
    store.registrations
      .put(registrations)
      .catch((thrown) => logger.error({ err: thrown }, "A registration could not be stored."));
    const names = registrations.map(({ name }) => name);
    logger.info({ instance: id, label: hello.label, key_name: key.name, names, reason }, news);
    this.publish();
  }

  private publish(): void {
    const agents = [...this.agents].map(([name, { declaration }]) => [
      name,
      { description: declaration.description, actions: declaration.actions },
    ]);
    this.services.project.setRemote({ agents: Object.fromEntries(agents), tools: [...this.tools.keys()] });
    this.events.emit("change");
  }

  private newWarnings({ hello, warnings }: Instance): string[] {
    const fresh = offersOf(hello).flatMap(({ type, declaration: { name } }) => {
      const file = this.services.project[`${type}s`].file(name)?.file;
      const warning = `The project's ${file} has the name "${name}" too, and gets its calls. Rename or remove one of them.`;
      return file === undefined || warnings.has(warning) ? [] : warning;
    });
    for (const warning of fresh) warnings.add(warning);
    return fresh;
  }
}
