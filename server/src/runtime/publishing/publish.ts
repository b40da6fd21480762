import { describeDiagnostic } from "../../project/files.ts";
import { FlowLibrary } from "../../project/flow-library.ts";
import { type Pins, pinFlow } from "../../project/pins.ts";
import { Refusal } from "../../refusal.ts";
import { WriteFailure } from "../../store/database.ts";
import type { Runtime } from "../runtime.ts";
import { refuseUnstored } from "../storage-refusal.ts";
import { agentErrors, isRunAsPinned } from "./parts.ts";
import { type TestOutcome, testBeforePublishing } from "./testing.ts";

export interface PublishOptions {
  by: string;
  note?: string;
  /** The hash of the text that is meant. If the file holds another, nothing is published. */
  revision?: string;
}

export type Published =
  | { outcome: "published" | "unchanged"; flow: string; version: number; revision: string; tests_passed: number }
  | { outcome: "tests_failed"; flow: string; tests: TestOutcome };

/** Refuses a flow that would be pinned without one of its parts, since mending the part later would not reach callers. */
export function pinWhole({ gateway, publications }: Runtime, flow: string): Pins {
  const { project } = gateway.services;
  const pins = pinFlow(project, new FlowLibrary(project).find(flow));
  const { brokenFlows, missingFlows = [] } = pins.list;
  const isNeeded = (name: string) => isRunAsPinned(name, pins.list, publications);
  const [fault] = [
    ...Object.entries(brokenFlows).flatMap(([name, why]) => (isNeeded(name) ? why : [])),
    ...missingFlows.filter(isNeeded).map((name) => `The project has no flow "${name}".`),
    ...pins.agentNames.flatMap((name) => agentErrors(name, project).map(describeDiagnostic)),
  ];
  if (fault) throw new Refusal("not_compiled", `"${flow}" needs something that cannot be published. ${fault}`);
  if (pins.root.plan.name !== flow)
    throw new Refusal("conflict", `Another file is also called "${pins.root.plan.name}". Rename this flow.`);
  return pins;
}

/** Runs the flow's tests and, if they pass, makes it as it stands the version that callers get. */
export async function publish(runtime: Runtime, flow: string, options: PublishOptions): Promise<Published> {
  const { publications, gateway, history } = runtime;
  const { project } = gateway.services;
  await Promise.all([project.rescan(), publications.refresh()]);
  const pins = pinWhole(runtime, flow);
  const revision = pins.root.hash;
  if (options.revision !== undefined && options.revision !== revision)
    throw new Refusal("conflict", `"${flow}" has changed since it was read, so it was not published.`);
  const live = publications.get(flow);
  if (live?.revision === revision && live.pins === pins.asVersion(live.version).hash)
    return { outcome: "unchanged", flow, version: live.version, revision, tests_passed: live.tests_passed };

  const tests = await testBeforePublishing(runtime, flow);
  if (tests.failures.length > 0) return { outcome: "tests_failed", flow, tests };
  await project.rescan();
  const tested = pinWhole(runtime, flow);
  if (tested.root.hash !== revision || tested.hash !== pins.hash)
    throw new Refusal("conflict", `"${flow}" changed while its tests ran, so it was not published.`);

  await history.catchUp();
  const version = await addVersion(runtime, pins, tests, options).catch(refuseUnstored("The flow was not published"));
  await publications.refresh();
  return { outcome: "published", flow, version, revision, tests_passed: tests.passed };
}

async function addVersion(
  runtime: Runtime,
  unnumbered: Pins,
  tests: TestOutcome,
  options: PublishOptions,
): Promise<number> {
  const { store, publications, clock } = runtime;
  const flow = unnumbered.root.plan.name;
  const [latest] = await publications.stored.list(flow, 1);
  const version = (latest?.version ?? 0) + 1;
  const pins = unnumbered.asVersion(version);
  const at = clock.now();
  try {
    await store.database.write([
      ...pins.texts.map(({ hash, text }) => store.revisions.put(hash, text)),
      publications.stored.added({
        flow,
        version,
        revision: pins.root.hash,
        pins: pins.hash,
        replaced: publications.get(flow)?.version ?? latest?.version ?? null,
        note: options.note?.trim() || null,
        tests_passed: tests.passed,
        published_by: options.by,
        published_at: at,
      }),
      publications.stored.madeLive(flow, version, at),
    ]);
    return version;
  } catch (thrown) {
    if (!(thrown instanceof WriteFailure && thrown.reason === "conflict")) throw thrown;
    return addVersion(runtime, unnumbered, tests, options);
  }
}

/** Gives callers an earlier version again, or a later one. Left out, it is the one that the live one replaced. No test is run. */
export async function rollBack(runtime: Runtime, flow: string, version?: number) {
  const { publications } = runtime;
  await publications.refresh();
  const { version: from = null, replaced } = publications.get(flow) ?? {};
  const number = version ?? replaced;
  if (number === undefined) throw notPublished(flow);
  if (number === null) throw new Refusal("conflict", `"${flow}" has no version before 1.`);
  const wanted = await publications.version(flow, number);
  wanted.open();
  if (wanted.version !== from) await point(runtime, flow, wanted.version);
  return { flow, version: wanted.version, revision: wanted.revision, previous: from };
}

/** Callers get the file again, and triggers stop. The versions are kept. */
export async function unpublish(runtime: Runtime, flow: string) {
  await runtime.publications.refresh();
  const from = runtime.publications.get(flow)?.version;
  if (from === undefined) throw notPublished(flow);
  await point(runtime, flow, null);
  return { flow, version: null, previous: from };
}

const notPublished = (flow: string) => new Refusal("not_found", `"${flow}" is not published.`);

async function point({ store, publications, clock }: Runtime, flow: string, version: number | null): Promise<void> {
  await store.database
    .write([publications.stored.madeLive(flow, version, clock.now())])
    .catch(refuseUnstored("The published version was not changed"));
  await publications.refresh();
}
