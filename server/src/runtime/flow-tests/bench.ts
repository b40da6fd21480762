import { EventEmitter } from "node:events";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { JsonObject } from "@signalbox/shared/language/json";
import { overlay } from "../../gateway/drills/apart.ts";
import { Gateway } from "../../gateway/gateway.ts";
import { Registry } from "../../gateway/registry.ts";
import type { WorkSpan } from "../../gateway/work-span.ts";
import { Models } from "../../models/models.ts";
import type { Project } from "../../project/project.ts";
import { SqliteDatabase } from "../../store/sqlite.ts";
import { createStore, type Store } from "../../store/store.ts";
import type { Toolbox } from "../../tools/toolbox.ts";
import { Runtime } from "../runtime.ts";
import { type Script, Understudy } from "./understudy.ts";
import type { VirtualClock } from "./virtual-clock.ts";

/** The project without what an operator has set for the runs of the moment, such as a paused agent. */
function undisturbed(project: Project, vars: JsonObject): Project {
  const { settings } = project;
  return overlay(project, {
    settings: { ...settings, vars: { ...settings.vars, ...vars }, gateway: { ...settings.gateway, agents: {} } },
    changes: new EventEmitter(),
  });
}

function withStandInSecrets(project: Project): Project {
  const { secrets } = project;
  return overlay(project, { secrets: overlay(secrets, { read: (name) => secrets.read(name) ?? `secret-${name}` }) });
}

/** It is empty, but can read the files that the project's runs have stored. */
async function scratchStore(projects: Store): Promise<Store> {
  const store = createStore(await SqliteDatabase.scratch(), () => {});
  const own = store.payloads.bytes.bind(store.payloads);
  store.payloads.bytes = async (hash) => (await own(hash)) ?? projects.payloads.bytes(hash);
  return store;
}

/** A runtime for one case. It borrows the project's agents, tools and knowledge, and keeps all that it writes in memory. */
export class Bench {
  static async open(live: Runtime, clock: VirtualClock, script: Script, vars: JsonObject): Promise<Bench> {
    const { services, remotes } = live.gateway;
    const project = undisturbed(services.project, vars);
    const store = await scratchStore(live.store);
    const logger = live.logger.child({}, { level: "silent" });
    const understudy = new Understudy(script, new Registry(withStandInSecrets(project), remotes));
    const toolbox = overlay<Toolbox>(services.toolbox, {
      call: (work, name, args, key) => understudy.callTool(services.toolbox, work as WorkSpan, name, args, key),
    });
    const models = new Models(project, services.client, clock);
    const telemetry = overlay(services.telemetry, { queue: () => [] });
    const gateway = new Gateway({ ...services, project, store, models, toolbox, telemetry, logger }, clock);
    gateway.rehearsal = understudy;
    // Remote agents and tools are connected to the live gateway.
    toolbox.remote = services.toolbox.remote;
    for (const [name, pool] of remotes.agents) gateway.remotes.agents.set(name, pool);
    return new Bench(new Runtime("test", store, gateway, clock, logger), clock, understudy);
  }

  private constructor(
    readonly runtime: Runtime,
    private readonly clock: VirtualClock,
    readonly understudy: Understudy,
  ) {}

  /** Moves the clock whenever nothing is at work, until the runs have ended or nothing more can happen. */
  async play(signal?: AbortSignal): Promise<void> {
    const { runs, gateway, store } = this.runtime;
    while (runs.size > 0) {
      await nextTurn();
      signal?.throwIfAborted();
      if (!store.journal.isIdle || runs.size === 0) continue;
      const isAtWork = gateway.working > 0 || this.understudy.isHeldOutside;
      if (this.clock.jump(isAtWork ? this.clock.now() : Number.POSITIVE_INFINITY)) continue;
      if (!isAtWork) return;
      await sleep(1);
    }
  }

  async close(): Promise<void> {
    await this.runtime.drain(0);
    await this.runtime.store.database.close();
  }
}
