import { isObject, type Json, type JsonObject, objectsIn } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import type { SpanRecord } from "@signalbox/shared/trace/span";
import clsx from "clsx";
import { useState } from "react";
import { CopyButton } from "../ui/copy-button.tsx";
import { formatElapsed } from "../ui/format.ts";
import { JsonTree } from "../ui/json-tree.tsx";
import { Facts, Section } from "../ui/section.tsx";
import { Notice } from "../ui/states.tsx";
import { FilePreviews } from "./files/file-previews.tsx";
import { Loaded } from "./payload.tsx";
import { useRun } from "./run-store.ts";

const LONGEST_TEXT = 1500;

const textOf = (value: Json | undefined) => (typeof value === "string" ? value : (JSON.stringify(value) ?? ""));

/** A model call's own exchange or, for a step, that of its last call. */
export function ModelCalls({ record }: { record: SpanRecord }) {
  const call = record.span.kind === "model" ? record : record.children.findLast(({ span }) => span.kind === "model");
  const writing = useRun(({ view }) => call && view?.streams.get(call.span.span_id));
  if (!call) return null;
  return (
    <div key={call.span.span_id}>
      {(call.reply || writing) && (
        <Section title={call === record ? t`Reply` : t`Last reply of the model "${call.span.name}"`}>
          {call.reply ? (
            <Loaded carried={call.reply}>{(reply) => isObject(reply) && <Reply reply={reply} />}</Loaded>
          ) : (
            <p className="wrap-anywhere whitespace-pre-wrap text-sm">{writing}</p>
          )}
        </Section>
      )}
      <Section title={t`Prompt as sent`}>
        <Loaded carried={call.request}>{(request) => isObject(request) && <Prompt request={request} />}</Loaded>
      </Section>
    </div>
  );
}

function Reply({ reply: { text, reasoning, tool_calls, finish_reason, first_token_ms } }: { reply: JsonObject }) {
  return (
    <>
      {finish_reason === "length" && (
        <Notice severity="warning">{t`The reply was cut off at its limit of tokens.`}</Notice>
      )}
      {finish_reason === "refused" && <Notice severity="warning">{t`The model refused to answer.`}</Notice>}
      {reasoning && <Block title={t`Reasoning`} text={textOf(reasoning)} isQuiet />}
      {text && <Block title={t`Answer`} text={textOf(text)} />}
      <ToolCalls calls={tool_calls} />
      <Facts
        facts={[[t`First token after`, typeof first_token_ms === "number" ? formatElapsed(first_token_ms) : undefined]]}
      />
    </>
  );
}

function roleOf({ role, name }: JsonObject): string {
  if (role === "tool") return t`Result of ${textOf(name)}`;
  return role === "system" ? t`System` : role === "user" ? t`User` : t`Assistant`;
}

function Prompt({ request: { messages, tools, schema, ...sampling } }: { request: JsonObject }) {
  const offers = { ...(objectsIn(tools).length > 0 && { tools }), ...(schema && { schema }) };
  return (
    <>
      {objectsIn(messages).map((message, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a prompt's messages never move
        <div key={index} className="space-y-2">
          {message.content && <Block title={roleOf(message)} text={textOf(message.content)} />}
          <ToolCalls calls={message.tool_calls} />
          {message.files && <FilePreviews value={message.files} />}
        </div>
      ))}
      {Object.keys(sampling).length > 0 && (
        <Facts facts={Object.entries(sampling).map(([name, value]) => [name, textOf(value)])} />
      )}
      {Object.keys(offers).length > 0 && (
        <details className="space-y-2 text-sm">
          <summary className="cursor-pointer text-muted">{t`Tools and schema offered`}</summary>
          <JsonTree value={offers as JsonObject} name="request" />
        </details>
      )}
    </>
  );
}

function ToolCalls({ calls }: { calls: Json | undefined }) {
  return objectsIn(calls).map((call, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: a model may give two calls one id
    <Block key={index} title={t`Calls ${textOf(call.name)}`} text={textOf(call.arguments)} isCode />
  ));
}

function Block({ title, text, isQuiet, isCode }: { title: string; text: string; isQuiet?: boolean; isCode?: boolean }) {
  const [isWhole, setWhole] = useState(false);
  const isCut = !isWhole && text.length > LONGEST_TEXT;
  return (
    <div className={clsx("group rounded-md px-2.5 pt-1 pb-2 text-sm", isQuiet ? "border border-dashed" : "bg-sunken")}>
      <div className="-mr-1.5 flex items-center justify-between gap-2">
        <h4 className="truncate font-medium text-muted text-xs">{title}</h4>
        <CopyButton
          label={t`Copy the text`}
          text={() => text}
          className="opacity-0 focus-visible:opacity-100 group-hover:opacity-100"
        />
      </div>
      <p className={clsx("wrap-anywhere whitespace-pre-wrap", isQuiet && "text-muted", isCode && "font-mono text-xs")}>
        {isCut ? `${text.slice(0, LONGEST_TEXT)}… ` : text}
        {isCut && (
          <button type="button" className="text-accent" onClick={() => setWhole(true)}>
            {t`Show all`}
          </button>
        )}
      </p>
    </div>
  );
}
