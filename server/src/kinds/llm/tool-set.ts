import { type RunErrorCode, StepFailure } from "@signalbox/shared/language/errors";
import { excerpt, isObject } from "@signalbox/shared/language/json";
import { printValue } from "@signalbox/shared/language/liquid";
import { contentHash } from "../../ids.ts";
import type { ModelMessage, ModelRequest, ToolCall } from "../../models/messages.ts";
import type { Work } from "../handler.ts";

type Offer = NonNullable<ModelRequest["tools"]>[number];

const LONGEST_NAME = 64;
/** A run's limits are not for a model to work round. */
const FATAL = new Set<RunErrorCode>(["budget_exceeded", "step_limit", "hop_limit"]);

/** Both protocols take only ASCII letters, digits, _ and - in a name. */
function protocolName(name: string, taken: ReadonlyMap<string, unknown>): string {
  const plain = name.replace(/[^\w-]/gu, "_");
  const isFaithful = /^[\w.:-]+$/.test(name) && plain.length <= LONGEST_NAME && !taken.has(plain);
  return isFaithful ? plain : `${plain.slice(0, LONGEST_NAME - 9)}_${contentHash(name).slice(0, 8)}`;
}

/** A step's tools, under the names by which the model knows them. */
export class ToolSet {
  private readonly byProtocolName = new Map<string, Offer>();

  static async select(entries: string[], work: Work): Promise<ToolSet> {
    return new ToolSet(entries.length > 0 ? await work.services.toolbox.select(entries, work) : [], work);
  }

  private constructor(
    tools: Offer[],
    private readonly work: Work,
  ) {
    for (const tool of tools) this.byProtocolName.set(protocolName(tool.name, this.byProtocolName), tool);
  }

  get offers(): Offer[] | undefined {
    if (this.byProtocolName.size === 0) return undefined;
    return [...this.byProtocolName].map(([name, { description, parameters }]) => ({ name, description, parameters }));
  }

  /** A failure is the model's to deal with, so it is given as the result. */
  async call({ id, name, arguments: args }: ToolCall, key: string): Promise<ModelMessage> {
    const { work } = this;
    const failed = (why: string): ModelMessage => ({ role: "tool", id, name, content: `Error: ${why}`, failed: true });
    const tool = this.byProtocolName.get(name);
    if (!tool || !isObject(args)) {
      const fault = tool
        ? `The arguments of ${name} must be a JSON object, but are ${excerpt(args, 200)}.`
        : `There is no tool "${name}". The tools are: ${[...this.byProtocolName.keys()].join(", ") || "none"}.`;
      work.log(fault);
      return failed(fault);
    }
    try {
      const result = await work.services.toolbox.call(work, tool.name, args, key);
      return { role: "tool", id, name, content: printValue(result) || "(no result)" };
    } catch (thrown) {
      if (work.signal.aborted || !(thrown instanceof StepFailure) || FATAL.has(thrown.failure.code)) throw thrown;
      return failed(
        thrown.failure.code === "rejected" ? `A person refused this call: ${thrown.message}` : thrown.message,
      );
    }
  }
}
