import { FlowLibrary } from "../../project/flow-library.ts";
import { pinFlow } from "../../project/pins.ts";
import type { Runtime } from "../runtime.ts";

export interface PublishOptions {
  by: string;
  note?: string;
}

export async function publish(runtime: Runtime, flow: string, { by, note }: PublishOptions) {
  const { store, publications, gateway } = runtime;
  const { project } = gateway.services;
  await project.rescan();
  const [latest] = await publications.stored.list(flow, 1);
  const version = (latest?.version ?? 0) + 1;
  const pins = pinFlow(project, new FlowLibrary(project).find(flow)).asVersion(version);
  const at = Date.now();
  const row = {
    flow,
    version,
    revision: pins.root.hash,
    pins: pins.hash,
    note: note || null,
    tests_passed: null,
    published_by: by,
    published_at: at,
  };
  await store.database.write([
    ...pins.texts.map(({ hash, text }) => store.revisions.put(hash, text)),
    publications.stored.added(row),
    publications.stored.madeLive(flow, version, at),
  ]);
  await publications.refresh();
  return row;
}
