import { join } from "node:path";
import { type Checked, check } from "@signalbox/shared/language/check";
import type { Message } from "@signalbox/shared/language/message";
import { matchesTopic, topicPattern } from "@signalbox/shared/language/topics";
import { z } from "zod";
import { CodeModule, refreshModules } from "./code-module.ts";
import { type FileDiagnostic, namesIn } from "./files.ts";

const HOOK_FILE = /(?<!\.(?:test|spec|d))\.ts$/i;

export interface HookContext {
  /** The agent, or `flow:NAME`, that the message is delivered to. */
  to: string;
  /** The message that is being delivered, also after it has been. */
  request: Message;
  signal: AbortSignal;
  log(...values: unknown[]): void;
  /** Makes the message a dead letter with this reason. */
  refuse(reason?: string): never;
}

/** Gives nothing to let the message be, or one whose `payload` and `metadata` take the place of its own. */
type Hook = (message: Message, context: HookContext) => unknown;

const hook = z.custom<Hook>((value) => typeof value === "function", "must be a function").optional();

const moduleSchema = z.looseObject({ topics: z.array(topicPattern).optional(), before: hook, after: hook });

export type Hooks = z.infer<typeof moduleSchema>;

function checkHooks(exported: unknown): Checked<Hooks> {
  const { before, after } = Object(exported);
  if (before || after) return check(moduleSchema, { ...Object(exported), before, after });
  const message =
    "The file must default-export an object with a function before(message, context) or after(reply, context).";
  return { problems: [{ code: "invalid_value", message, path: [] }] };
}

/** The project's `hooks/` folder. Hooks run in the order of their files' names. */
export class HookFiles {
  private modules: CodeModule<Hooks>[] = [];

  constructor(
    private readonly folder: string,
    private readonly runsCode: boolean,
  ) {}

  get problems(): FileDiagnostic[] {
    return this.modules.flatMap((module) => module.problems);
  }

  /** One that has never loaded is among them, since it may be a guard. */
  forTopic(topic: string): CodeModule<Hooks>[] {
    return this.modules.filter(({ value }) => value?.topics?.some((pattern) => matchesTopic(pattern, topic)) ?? true);
  }

  async refresh(): Promise<boolean> {
    const known = new Map(this.modules.map((module) => [module.file, module]));
    const modules = namesIn(join(this.folder, "hooks"))
      .filter((name) => HOOK_FILE.test(name))
      .map((name) => known.get(`hooks/${name}`) ?? new CodeModule(this.folder, `hooks/${name}`, checkHooks));
    const hasBuilt = this.runsCode && (await refreshModules(modules));
    this.modules = modules;
    return hasBuilt || modules.length !== known.size;
  }
}
