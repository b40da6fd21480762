import { messageOf } from "@signalbox/shared/language/errors";
import { auditor } from "../api/audit.ts";
import { knowledgeActions } from "../api/knowledge.ts";
import type { Knowledge } from "../knowledge/knowledge.ts";
import { Project } from "../project/project.ts";
import { commandLine } from "../store/audit-log.ts";
import type { ProgressLine } from "./progress-line.ts";
import { startRuntime } from "./start-runtime.ts";

export interface Opened {
  project: Project;
  knowledge: Knowledge;
  actions: ReturnType<typeof knowledgeActions>;
}

export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Goes to the database, so it needs no server. One that runs sees each change at once. */
export async function withKnowledge(folder: string, work: (opened: Opened) => Promise<number>): Promise<number> {
  const project = await Project.open(folder, { runsCode: false });
  const { runtime, close } = await startRuntime(project, false);
  try {
    const actions = knowledgeActions(runtime, auditor({ runtime, project }, { actor: commandLine() }));
    return await work({ project, knowledge: runtime.gateway.services.knowledge, actions });
  } finally {
    await close();
  }
}

/** Embeds what has no vector yet. Gives the cause if that fails. */
export async function embedShowing(knowledge: Knowledge, name: string, progress: ProgressLine): Promise<string | null> {
  try {
    await knowledge.embed(name, async () => {
      if (!progress.isDue) return;
      const { model, items } = await knowledge.collections();
      const own = items.find((collection) => collection.name === name);
      if (own) progress.show(`Embedding with ${model}: ${own.embedded} of ${counted(own.passages, "passage")}`);
    });
    progress.clear();
    return null;
  } catch (thrown) {
    progress.say(`Not every passage is embedded. ${messageOf(thrown)}`);
    progress.say(
      "Keywords find them meanwhile. A server goes on embedding, and so does this command when it is run again.",
    );
    return messageOf(thrown);
  }
}
