import { setWatchdog } from "@signalbox/shared/language/watchdog";
import type { Logger } from "pino";
import { type Clock, systemClock } from "../clock.ts";
import { embeddingPace } from "../gateway/embedding-pace.ts";
import { Gateway } from "../gateway/gateway.ts";
import { Sandbox } from "../kinds/code/sandbox.ts";
import { Knowledge } from "../knowledge/knowledge.ts";
import { Models } from "../models/models.ts";
import { GuardedClient } from "../network/guarded-client.ts";
import type { Project } from "../project/project.ts";
import { Presence } from "../store/presence.ts";
import { createStore } from "../store/store.ts";
import { Telemetry } from "../telemetry/telemetry.ts";
import { Toolbox } from "../tools/toolbox.ts";
import { Caretaker } from "./caretaker.ts";
import { openDatabase } from "./open-database.ts";
import { Runtime } from "./runtime.ts";
import { watchdog } from "./watchdog.ts";

setWatchdog(watchdog);

export interface RuntimeOptions {
  logger: Logger;
  /** The log of runs and deliveries, if it is to have a level of its own. */
  activity?: Logger;
  sandboxWorker: URL;
  /** Resume the runs of processes that have gone, and prune old ones. */
  servesProject: boolean;
  isWorker?: boolean;
  clock?: Clock;
  /** SIGNALBOX_DATABASE_URL when left out. */
  databaseUrl?: string;
  /** SIGNALBOX_REDIS_URL when left out. */
  redisUrl?: string;
}

export interface OpenRuntime {
  runtime: Runtime;
  /** Begins the background work, resuming included. */
  start(): void;
  close(): Promise<void>;
}

/** Wires a project's store, gateway and runtime together. */
export async function openRuntime(project: Project, options: RuntimeOptions): Promise<OpenRuntime> {
  const { logger, activity = logger, sandboxWorker, servesProject, clock = systemClock, databaseUrl } = options;
  const database = await openDatabase(project, databaseUrl);
  const clustered = database.dialect === "postgres" && (await import("./cluster/cluster.ts")).prepare(database, logger);
  const presence = clustered ? clustered.membership : new Presence(project.privatePath("processes"));
  const store = createStore(database, ({ message }) =>
    logger.error(`The journal cannot be written (${message}). Runs stand still until it can.`),
  );
  const sandbox = new Sandbox({ workerFile: sandboxWorker });
  const client = new GuardedClient(() => project.settings.network);
  const models = new Models(project, client, clock);
  const toolbox = new Toolbox(project, client, logger);
  const telemetry = new Telemetry({ project, store, client, logger }, presence);
  const workerFile = new URL("./knowledge-worker.js", sandboxWorker);
  const pace = embeddingPace((): Gateway => runtime.gateway);
  const knowledge = new Knowledge({ project, store, models, logger, workerFile, pace });
  const runtime = new Runtime(
    presence.id,
    store,
    new Gateway({ project, store, sandbox, client, models, toolbox, knowledge, telemetry, logger: activity }, clock),
    clock,
    logger,
  );
  await runtime.gateway.remotes.load();
  await runtime.publications.refresh();
  runtime.gateway.remotes.events.on("change", () => {
    if (runtime.gateway.isDraining) return;
    runtime.events.emit("change");
    runtime.post.dispatcher.review().catch((thrown) => logger.error({ err: thrown }, "The backlog cannot be read."));
  });
  if (clustered) {
    const role = options.isWorker ? "worker" : servesProject ? "server" : "command";
    await clustered.join(runtime, role, options.redisUrl ?? process.env.SIGNALBOX_REDIS_URL);
  }
  const caretaker = new Caretaker(runtime, presence, servesProject);
  return {
    runtime,
    start() {
      caretaker.start();
      runtime.publications.watch();
      if (servesProject) runtime.history.watch();
      if (servesProject) knowledge.start();
      telemetry.start();
    },
    async close() {
      runtime.cluster?.stopWaiting();
      await caretaker.stop();
      await Promise.all([runtime.publications.close(), runtime.history.close()]);
      if (!runtime.gateway.isDraining) await runtime.drain(0);
      await Promise.all([toolbox.close(), client.afterwork.close(), knowledge.close(), telemetry.close()]);
      await runtime.cluster?.leave();
      await Promise.all([sandbox.close(), client.close(), database.close()]);
      await presence.leave();
    },
  };
}
