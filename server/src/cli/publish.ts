import { setTimeout as sleep } from "node:timers/promises";
import { auditor } from "../api/audit.ts";
import { describeFailures, publishing, publishRequest, versionNumber } from "../api/publishing.ts";
import { checked } from "../api/requests.ts";
import { Project } from "../project/project.ts";
import { listVersionsWithFigures } from "../runtime/publishing/overview.ts";
import { NOTICE_MS } from "../runtime/publishing/publications.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { commandLine } from "../store/audit-log.ts";
import { flowCalled } from "./flow-argument.ts";
import { EXIT, print } from "./output.ts";
import { startRuntime } from "./start-runtime.ts";

interface Options {
  project: string;
  json?: boolean;
}

interface Result {
  answer: object;
  words: string;
  hasChanged?: boolean;
  status?: number;
}

/** Goes to the database, so it needs no server. */
async function withRuntime(
  options: Options & { runsCode?: boolean },
  work: (changes: ReturnType<typeof publishing>, runtime: Runtime) => Promise<Result>,
): Promise<number> {
  const project = await Project.open(options.project, { runsCode: options.runsCode ?? false });
  const { runtime, close } = await startRuntime(project, false);
  try {
    const actor = commandLine();
    const changes = publishing(runtime, auditor({ runtime, project }, { actor }), actor.who);
    const { answer, words, hasChanged, status = EXIT.ok } = await work(changes, runtime);
    // A script's next line may call a server, which must have noticed by then.
    if (hasChanged) await sleep(NOTICE_MS + 50);
    await print(options.json ? JSON.stringify(answer) : words);
    return status;
  } finally {
    await close();
  }
}

const testWords = (count: number) =>
  count === 0 ? "It has no tests." : count === 1 ? "Its test passed." : `Its ${count} tests passed.`;

export const publish = (flow: string, { note, ...options }: Options & { note?: string }) =>
  withRuntime(
    { ...options, runsCode: true },
    async (
      changes,
      {
        gateway: {
          services: { project },
        },
      },
    ) => {
      const name = project.flows.byName.has(flow) ? flow : flowCalled(flow, project).name;
      const answer = await changes.publish(name, checked(publishRequest, { note }, "The command"));
      if (answer.outcome === "tests_failed")
        return { answer, words: describeFailures(name, answer.tests), status: EXIT.failed };
      if (answer.outcome === "unchanged")
        return { answer, words: `Nothing has changed since version ${answer.version} of ${name}, which callers get.` };
      return {
        answer,
        words: `Published ${name} as version ${answer.version}. ${testWords(answer.tests_passed)}`,
        hasChanged: true,
      };
    },
  );

export const rollBack = (flow: string, version: string | undefined, options: Options) =>
  withRuntime(options, async (changes) => {
    const wanted =
      version === undefined
        ? undefined
        : checked(versionNumber, Number(version.replace(/^v/i, "")) || version, "The version");
    const answer = await changes.rollBack(flow, wanted);
    return { answer, words: `Callers get version ${answer.version} of ${flow}.`, hasChanged: true };
  });

export const unpublish = (flow: string, options: Options) =>
  withRuntime(options, async (changes) => ({
    answer: await changes.unpublish(flow),
    words: `Unpublished ${flow}. Callers get its file as it stands, and its triggers have stopped.`,
    hasChanged: true,
  }));

const LISTED_VERSIONS = 50;

export const versions = (flow: string, options: Options) =>
  withRuntime(options, async (_, runtime) => {
    const answer = await listVersionsWithFigures(runtime, flow, LISTED_VERSIONS);
    const lines = answer.items.map(({ version, live, published_at, published_by, note, figures }) =>
      [
        `v${version}${live ? " live" : ""}`,
        published_at,
        published_by || "token",
        `${figures.failed} of ${figures.runs} runs failed`,
        `median ${figures.p50_ms ?? "-"} ms`,
        note?.replace(/\s+/g, " ") ?? "",
      ].join("\t"),
    );
    return { answer, words: lines.join("\n") || `${flow} has never been published.` };
  });
