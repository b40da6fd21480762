import { createInterface } from "node:readline/promises";
import { setTimeout as sleep } from "node:timers/promises";
import type { Approval } from "@signalbox/shared/language/approval";
import { messageOf } from "@signalbox/shared/language/errors";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { revealed } from "@signalbox/shared/language/unseen";
import { Refusal } from "../refusal.ts";
import { answerAndNote } from "../runtime/answering.ts";
import type { GivenAnswer } from "../runtime/inbox.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { type Audit, AuditLog, commandLine } from "../store/audit-log.ts";
import { tell } from "./output.ts";

const POLL_MS = 250;

type Prompt = (text: string) => Promise<string>;

function typedValue(property: Json, text: string): Json {
  const type = isObject(property) ? property.type : undefined;
  if (type === "boolean" && /^(y|yes|n|no)$/i.test(text)) return /^y/i.test(text);
  const isText =
    type === "string" || (isObject(property) && Array.isArray(property.enum) && property.enum.includes(text));
  return isText ? text : JSON.parse(text);
}

async function fillIn(properties: JsonObject, prompt: Prompt): Promise<Json> {
  const filled: [string, Json][] = [];
  for (const [name, property] of Object.entries(properties)) {
    const { title = name, enum: choices, type } = isObject(property) ? property : {};
    const hint = Array.isArray(choices) ? choices.join(", ") : type === "boolean" ? "y or n" : (type ?? "JSON");
    const text = (await prompt(revealed(`  ${title} (${hint}): `))).trim();
    if (text !== "") filled.push([name, typedValue(property, text)]);
  }
  return Object.fromEntries(filled);
}

async function readAnswer({ form, tool }: Approval, prompt: Prompt): Promise<GivenAnswer> {
  const fields = tool === undefined && isObject(form?.properties) ? form.properties : undefined;
  for (;;) {
    const choice = await prompt(fields ? "[f]ill in or [r]efuse? " : "[a]pprove, [e]dit or [r]efuse? ");
    if (/^\s*[rn]/i.test(choice)) return { approve: false, comment: (await prompt("Why? ")).trim() || undefined };
    if (fields && /^\s*[fay]/i.test(choice)) return { approve: true, payload: await fillIn(fields, prompt) };
    if (/^\s*[ay]/i.test(choice)) return { approve: true };
    if (/^\s*e/i.test(choice)) return { approve: true, payload: JSON.parse(await prompt("The payload, as JSON: ")) };
  }
}

/**
 * Puts a question on the terminal until it is answered, here or elsewhere, or is withdrawn.
 * Gives false if the input has ended, which leaves the question in the inbox.
 */
export async function askOnTerminal(runtime: Runtime, approval: Approval): Promise<boolean> {
  const { id, flow, step, prompt, payload } = approval;
  tell(`\n${flow}, step ${step}, asks: ${prompt}\n${JSON.stringify(payload, null, 2)}`);
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const audit: Audit = (...entry) => new AuditLog(runtime.store.database).record(commandLine(), ...entry);
  const over = new AbortController();
  let hasInput = true;
  terminal.on("SIGINT", () => process.emit("SIGINT"));
  terminal.once("close", () => {
    hasInput = over.signal.aborted;
    over.abort();
  });
  const watching = (async () => {
    while (
      !over.signal.aborted &&
      !runtime.gateway.isDraining &&
      (await runtime.store.approvals.get(id))?.status === "open"
    )
      await sleep(POLL_MS);
    over.abort();
  })();
  while (!over.signal.aborted) {
    try {
      await answerAndNote(
        runtime,
        audit,
        id,
        await readAnswer(approval, (text) => terminal.question(text, { signal: over.signal })),
      );
      over.abort();
    } catch (thrown) {
      if (over.signal.aborted) break;
      if (!(thrown instanceof Refusal || thrown instanceof SyntaxError)) throw thrown;
      tell(messageOf(thrown));
    }
  }
  terminal.close();
  await watching;
  return hasInput;
}
