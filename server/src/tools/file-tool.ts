import { format } from "node:util";
import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import type { Work } from "../kinds/handler.ts";
import { untilAborted } from "../network/until-aborted.ts";
import type { CodeTool, ToolContext } from "../project/tool-files.ts";
import { fitSchema } from "./arguments.ts";
import { fitResult, storeFile } from "./results.ts";
import { pacingOf, type Tool, type ToolInfo } from "./tool.ts";

function contextOf(work: Work): ToolContext {
  const { project } = work.services;
  return {
    signal: work.signal,
    id: work.messageId,
    traceparent: work.traceparent,
    log: (...values) => work.log(project.secrets.blank(format(...values))),
    secret(name) {
      const value = project.secrets.read(name);
      if (value !== undefined) return value;
      throw new StepFailure("agent_error", `There is no secret ${name}. Add it to .env.`, { permanent: true });
    },
  };
}

function toJson(name: string, result: unknown): Json {
  if (typeof result === "string") return result;
  try {
    return JSON.parse(JSON.stringify(result) ?? "null");
  } catch (thrown) {
    throw new StepFailure("invalid_output", `The result of ${name} is not JSON: ${messageOf(thrown)}`, {
      permanent: true,
    });
  }
}

/** `tools/NAME.ts`. */
export function fileTool(name: string, file: string, code: CodeTool): Tool & ToolInfo {
  return {
    name,
    description: code.description,
    parameters: code.parameters,
    tags: code.tags ?? [],
    source: { type: "file", file },
    approval: code.approval ?? false,
    pacing: pacingOf(`tool:${name}`, code),
    check: (args) => fitSchema(code.parameters, args),
    async run(args, work) {
      // The arguments are part of an earlier step's output, which the tool must not be able to change.
      const running = (async () => code.run(structuredClone(args), contextOf(work)))();
      const result = await untilAborted(running, work.signal);
      if (!(result instanceof Blob)) return fitResult(toJson(name, result), work, code.max_payload_size);
      const bytes = new Uint8Array(await result.arrayBuffer());
      return storeFile(bytes, result instanceof File ? result.name : name, result.type, work);
    },
  };
}
