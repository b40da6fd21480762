import { StepFailure } from "@signalbox/shared/language/errors";
import { compileInput, type InputCheck } from "@signalbox/shared/language/input";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { payloadText } from "@signalbox/shared/language/payload";
import type { Handler } from "../../kinds/handler.ts";
import { fitSchema } from "../../tools/arguments.ts";
import { fitResult } from "../../tools/results.ts";
import type { Tool, ToolInfo } from "../../tools/tool.ts";
import type { WorkSpan } from "../work-span.ts";
import { callRemote } from "./call.ts";
import type { AgentDeclaration, Result, ToolDeclaration } from "./frames.ts";
import type { Pool } from "./pool.ts";

const checks = new WeakMap<JsonObject, InputCheck>();

function fitted(payload: Json, side: "input" | "output", declaration: AgentDeclaration): Json {
  const schema = declaration[`${side}_schema`];
  if (!schema) return payload;
  const check = checks.get(schema) ?? compileInput(schema, "payload");
  checks.set(schema, check);
  try {
    return check(payload);
  } catch (thrown) {
    if (!(thrown instanceof StepFailure)) throw thrown;
    const subject = side === "input" ? "message" : "reply";
    throw new StepFailure(
      `invalid_${side}`,
      `The ${subject} does not fit the ${side} schema of "${declaration.name}". ${thrown.message}`,
    );
  }
}

/** Throws here if it is too large or too deep, while the instance can still be told to forget it. */
function payloadOf({ payload = null }: Result): Json {
  payloadText(payload);
  return payload;
}

export function remoteHandler(pool: Pool<AgentDeclaration>): Handler {
  return {
    handle: ({ work, settings, variables: { message, attempt } }) =>
      callRemote(pool, work as WorkSpan, {
        id: message.id,
        content: [message.topic, message.payload],
        opening: (declaration) => ({
          type: "deliver",
          agent: declaration.name,
          message: declaration.input_schema
            ? { ...message, payload: fitted(message.payload, "input", declaration) }
            : message,
          attempt,
          settings,
        }),
        accept(result, declaration) {
          const payload = fitted(payloadOf(result), "output", declaration);
          if (result.reply) work.replyWith(result.reply);
          return payload;
        },
      }),
  };
}

export function remoteTool(pool: Pool<ToolDeclaration>): Tool & ToolInfo {
  const { name, description, parameters, tags, approval } = pool.declaration;
  return {
    name,
    description,
    parameters,
    tags,
    approval,
    source: { type: "remote", online: pool.isOnline },
    check: (args) => fitSchema(parameters, args),
    run: (args, work) => work.callRemoteTool(name, args),
  };
}

export async function callRemoteTool(
  pool: Pool<ToolDeclaration> | undefined,
  work: WorkSpan,
  name: string,
  args: JsonObject,
): Promise<Json> {
  if (!pool) throw new StepFailure("no_agent", `The tool "${name}" has been forgotten.`);
  return callRemote(pool, work, {
    id: work.messageId,
    content: args,
    opening: () => ({ type: "invoke", tool: name, id: work.messageId, arguments: args }),
    accept: (result) => fitResult(payloadOf(result), work),
  });
}
