import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import { messageOf } from "@signalbox/shared/language/errors";
import type { FastifyInstance } from "fastify";
import { Access } from "../api/access.ts";
import { accessToken } from "../api/token.ts";
import { FlowLibrary } from "../project/flow-library.ts";
import { Project } from "../project/project.ts";
import { Refusal } from "../refusal.ts";
import { refuseIfLocked } from "../runtime/open-database.ts";
import { Scheduler } from "../triggers/scheduler.ts";
import { freeMemoryWhenIdle } from "./idle-memory.ts";
import { EXIT, print } from "./output.ts";
import { DRAIN_MS, startRuntime, watchProject } from "./start-runtime.ts";

const DEFAULT_PORT = 4400;
const PORTS_TRIED = 20;
const LAST_ANSWERS_MS = 500;

async function listen(app: FastifyInstance, host: string, chosen: number | undefined): Promise<number> {
  for (let port = chosen ?? DEFAULT_PORT; ; port++) {
    try {
      await app.listen({ host, port });
      return (app.server.address() as AddressInfo).port;
    } catch (thrown) {
      const isTaken = (thrown as NodeJS.ErrnoException).code === "EADDRINUSE";
      if (isTaken && chosen === undefined && port < DEFAULT_PORT + PORTS_TRIED) continue;
      throw new Refusal(
        "bad_request",
        isTaken
          ? `Port ${port} is in use. Choose another with --port.`
          : `Cannot listen on ${host}: ${messageOf(thrown)}.`,
      );
    }
  }
}

function localAddress(host: string, port: number): string {
  const reachable = host === "0.0.0.0" || host === "::" ? "127.0.0.1" : host;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${port}`;
}

export async function serve(options: {
  project: string;
  host: string;
  port?: number;
  json?: boolean;
}): Promise<number> {
  const told = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const project = await Project.open(options.project, { runsCode: true });
  const { runtime, start, close } = await startRuntime(project, true);
  const scheduler = new Scheduler(runtime);
  try {
    await refuseIfLocked(project, runtime.store.database);
    watchProject(project, runtime.logger);
    // Runs are resumed first, since the API takes as long to load as all the rest.
    start();
    const { createServer } = await import("../api/server.ts");

    const token = accessToken(project);
    const { SIGNALBOX_PUBLIC_URL } = process.env;
    const publicUrl = () => SIGNALBOX_PUBLIC_URL || project.settings.public_url;
    const services = { project, runtime, flows: new FlowLibrary(project) };
    const app = await createServer(
      services,
      new Access(token, options.host, publicUrl),
      fileURLToPath(new URL("./web", import.meta.url)),
    );
    const local = localAddress(options.host, await listen(app, options.host, options.port));
    const url = `${publicUrl()?.replace(/\/$/, "") ?? local}/?token=${encodeURIComponent(token)}`;
    await print(
      options.json
        ? JSON.stringify({ url, local })
        : `Signalbox is serving ${project.folder}${publicUrl() ? ` on ${local}` : ""}\nOpen ${url}`,
    );

    void scheduler.start();
    freeMemoryWhenIdle();
    await told;
    void scheduler.stop();
    await runtime.drain(DRAIN_MS);
    setTimeout(() => app.server.closeAllConnections(), LAST_ANSWERS_MS);
    await app.close();
    return EXIT.ok;
  } finally {
    if (!runtime.gateway.isDraining) await runtime.drain(DRAIN_MS);
    await scheduler.stop();
    project.close();
    await close();
  }
}
