import { messageOf } from "@signalbox/shared/language/errors";
import type { Logger } from "pino";
import { type Clock, systemClock } from "../clock.ts";
import { Gateway } from "../gateway/gateway.ts";
import { Sandbox } from "../kinds/code/sandbox.ts";
import { Models } from "../models/models.ts";
import { GuardedClient } from "../network/guarded-client.ts";
import { describeDiagnostic } from "../project/files.ts";
import type { Project } from "../project/project.ts";
import { parseSize } from "../project/settings.ts";
import { Refusal } from "../refusal.ts";
import { Presence } from "../store/presence.ts";
import { SqliteDatabase, type StorageOptions } from "../store/sqlite.ts";
import { createStore } from "../store/store.ts";
import { Telemetry } from "../telemetry/telemetry.ts";
import { Toolbox } from "../tools/toolbox.ts";
import { Caretaker } from "./caretaker.ts";
import { Runtime } from "./runtime.ts";

export interface RuntimeOptions {
  logger: Logger;
  /** The log of runs and deliveries, if it is to have a level of its own. */
  activity?: Logger;
  sandboxWorker: URL;
  /** Resume the runs of processes that have gone, and prune old ones. */
  servesProject: boolean;
  clock?: Clock;
}

export interface OpenRuntime {
  runtime: Runtime;
  /** Begins the background work, resuming included. */
  start(): void;
  close(): Promise<void>;
}

function storageOptions({ settings: { storage } }: Project): StorageOptions {
  return { sync: storage.sync, maxBytes: storage.max_size === undefined ? undefined : parseSize(storage.max_size) };
}

export async function openDatabase(project: Project): Promise<SqliteDatabase> {
  // Without its settings, a project would run with none of its limits or bindings.
  if (project.setupProblems.length > 0)
    throw new Refusal("not_compiled", project.setupProblems.map(describeDiagnostic).join("\n"));
  const file = project.privatePath("signalbox.db");
  return SqliteDatabase.open(file, storageOptions(project)).catch((thrown) => {
    throw new Refusal("storage_unavailable", `The database ${file} cannot be opened: ${messageOf(thrown)}.`);
  });
}

/** Wires a project's store, gateway and runtime together. */
export async function openRuntime(
  project: Project,
  { logger, activity = logger, sandboxWorker, servesProject, clock = systemClock }: RuntimeOptions,
): Promise<OpenRuntime> {
  const database = await openDatabase(project);
  project.changes.on("change", () => database.configure(storageOptions(project)));
  const presence = new Presence(project.privatePath("processes"));
  const store = createStore(database, ({ message }) =>
    logger.error(`The journal cannot be written (${message}). Runs stand still until it can.`),
  );
  const sandbox = new Sandbox({ workerFile: sandboxWorker });
  const client = new GuardedClient(() => ({ allow: project.settings.network.allow ?? [] }));
  const models = new Models(project, client, clock);
  const toolbox = new Toolbox(project, client, logger);
  const telemetry = new Telemetry({ project, store, client, logger }, presence);
  const runtime = new Runtime(
    presence.id,
    store,
    new Gateway({ project, store, sandbox, client, models, toolbox, telemetry, logger: activity }, clock),
    clock,
    logger,
  );
  await runtime.gateway.remotes.load();
  runtime.gateway.remotes.events.on("change", () => {
    if (runtime.gateway.isDraining) return;
    runtime.events.emit("change");
    runtime.post.dispatcher.review().catch((thrown) => logger.error({ err: thrown }, "The backlog cannot be read."));
  });
  const caretaker = new Caretaker(runtime, presence, servesProject);
  return {
    runtime,
    start() {
      caretaker.start();
      telemetry.start();
    },
    async close() {
      await caretaker.stop();
      if (!runtime.gateway.isDraining) await runtime.drain(0);
      await Promise.all([toolbox.close(), telemetry.close()]);
      await Promise.all([sandbox.close(), client.close(), database.close()]);
      presence.leave();
    },
  };
}
