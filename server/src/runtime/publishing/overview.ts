import { messageOf } from "@signalbox/shared/language/errors";
import { pinFlow } from "../../project/pins.ts";
import type { StoredVersion } from "../../store/publications.ts";
import { figuresOf } from "../../store/version-figures.ts";
import type { Runtime } from "../runtime.ts";
import { differences, partsOf } from "./parts.ts";
import { pinWhole } from "./publish.ts";

const told = ({
  flow,
  version,
  revision,
  replaced,
  note,
  tests_passed,
  published_by,
  published_at,
}: StoredVersion) => ({
  flow,
  version,
  revision,
  replaced,
  note,
  tests_passed,
  published_by,
  published_at: new Date(published_at).toISOString(),
});

/** What callers get of each published flow, and where the project differs from it. */
export async function listPublished({ publications, gateway }: Runtime) {
  const { project } = gateway.services;
  await Promise.all([project.refresh(), publications.refresh()]);
  return publications.list().map((live) => ({
    ...told(live),
    live_since: new Date(live.changed_at).toISOString(),
    differences: differences(live, project, publications),
  }));
}

/** A flow's versions, newest first. `cursor` is the number to go on beneath. */
export async function listVersions({ publications }: Runtime, flow: string, limit: number, cursor?: number) {
  await publications.refresh();
  const found = await publications.stored.list(flow, limit, cursor);
  const items = found.map((each) => ({ ...told(each), live: each.version === publications.get(flow)?.version }));
  const oldest = items.at(-1)?.version ?? 1;
  return { items, next_cursor: oldest > 1 ? String(oldest) : null };
}

export async function listVersionsWithFigures(...asked: Parameters<typeof listVersions>) {
  const [{ store }, flow] = asked;
  const { items, next_cursor } = await listVersions(...asked);
  const withFigures = items.map(async (each) => ({
    ...each,
    figures: await figuresOf(store.database, flow, each.version),
  }));
  return { items: await Promise.all(withFigures), next_cursor };
}

export async function partsOfVersion({ publications, store }: Runtime, flow: string, version: number) {
  const { revision, list } = await publications.version(flow, version);
  return partsOf(flow, revision, list, (hash) => store.revisions.text(hash));
}

/** What publishing would pin now, and why it would be refused. Of a flow that does not compile there is only its own text. */
export async function draftOf(runtime: Runtime, flow: string) {
  const { project } = runtime.gateway.services;
  await project.rescan();
  const file = project.flows.byName.get(flow);
  let fault: string | null = null;
  try {
    pinWhole(runtime, flow);
  } catch (thrown) {
    fault = messageOf(thrown);
  }
  if (!file?.compile(project.catalog).plan) {
    const parts = file ? [{ type: "flow" as const, name: flow, text: file.text ?? "" }] : [];
    return { revision: file?.revision ?? null, fault, isWhole: false, parts };
  }
  const { root, list, texts } = pinFlow(project, file);
  const parts = await partsOf(flow, root.hash, list, (hash) => texts.find((each) => each.hash === hash)?.text ?? "");
  return { revision: root.hash, fault, isWhole: true, parts };
}
