import { format } from "node:util";
import { StepFailure } from "@signalbox/shared/language/errors";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import type { Message } from "@signalbox/shared/language/message";
import type { Work } from "../kinds/handler.ts";
import type { CodeModule } from "../project/code-module.ts";
import { describeDiagnostic } from "../project/files.ts";
import type { HookContext, Hooks } from "../project/hook-files.ts";
import type { BoundAgent } from "./registry.ts";
import { storableValue } from "./storable.ts";
import type { WorkSpan } from "./work-span.ts";

type Change = { payload?: Json; metadata?: JsonObject };

function changeIn(returned: unknown, file: string): Change {
  if (returned === undefined || returned === null) return {};
  if (isObject(returned) && ("payload" in returned || "metadata" in returned))
    return { payload: returned.payload, metadata: isObject(returned.metadata) ? returned.metadata : undefined };
  throw new StepFailure("agent_error", `${file} must return nothing, or a message such as { ...message, payload }.`, {
    permanent: true,
  });
}

/** Each hook is a span, and is not called again once it has finished. */
async function throughHooks(
  modules: CodeModule<Hooks>[],
  stage: "before" | "after",
  first: Message,
  work: Work,
  place: Pick<HookContext, "to" | "request">,
): Promise<Message> {
  let message = first;
  for (const { file, value, problems } of modules) {
    if (!value)
      throw new StepFailure("agent_error", `A hook cannot be run. ${problems.map(describeDiagnostic).join(" ")}`, {
        permanent: true,
      });
    if (!value[stage]) continue;
    const name = `${file} ${stage}`;
    const key = stage === "before" ? name : `${name} ${JSON.stringify(message.payload)}`;
    const { payload = message.payload, metadata = message.metadata } = await work.child(
      { kind: "work", name, key },
      async (child) => {
        const context: HookContext = {
          to: place.to,
          request: structuredClone(stage === "before" ? message : place.request),
          signal: child.signal,
          log: (...values) => child.log(format(...values)),
          refuse(reason) {
            throw new StepFailure(
              "rejected",
              `${file} refused the ${stage === "before" ? "message" : "reply"}${reason ? `: ${reason}` : "."}`,
            );
          },
        };
        return changeIn(await value[stage]?.(structuredClone(message), context), file);
      },
    );
    if (metadata !== message.metadata) work.replaceMetadata(metadata);
    message = { ...message, payload, metadata };
  }
  return message;
}

/** The agent with hooks around it. Its settings are rendered only once the hooks have had the message. */
export function withHooks(agent: BoundAgent, modules: CodeModule<Hooks>[], to: string): BoundAgent {
  return {
    ...agent,
    settings: () => ({}),
    handler: {
      async handle(call) {
        const work = call.work as WorkSpan;
        const request = await throughHooks(modules, "before", call.variables.message, work, {
          to,
          request: call.variables.message,
        });
        const variables = { ...call.variables, payload: request.payload, message: request };
        const returned = await agent.handler.handle({ ...call, variables, settings: agent.settings(variables) });
        const payload = storableValue(returned, work.services.project.secrets);
        const reply = await throughHooks(modules, "after", work.replyTo(request, payload), work, { to, request });
        return reply.payload;
      },
    },
  };
}
