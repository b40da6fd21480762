import { propertyOf } from "@signalbox/shared/language/chat";
import { compileInput } from "@signalbox/shared/language/input";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { isLive } from "@signalbox/shared/trace/report";
import { useQuery } from "@tanstack/react-query";
import { MessageSquarePlus, MessagesSquare, SendHorizontal } from "lucide-react";
import { type KeyboardEvent, useState } from "react";
import { useCatalog } from "../../api/changes.ts";
import { trpc } from "../../api/client.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { isComposing } from "../../ui/forms/typing.ts";
import { Empty } from "../../ui/states.tsx";
import { RunDialog } from "../run-dialog.tsx";
import type { Launcher } from "../run-store.ts";
import { useConversation } from "./conversation.ts";
import { Turn } from "./turn.tsx";

const TURNS_AT_ONCE = 20;

function isAccepted(schema: JsonObject, input: Json): boolean {
  try {
    compileInput(schema)(input);
    return true;
  } catch {
    return false;
  }
}

/** A conversation with a flow that takes a `message`. Each turn is a run. */
export function ChatPanel({ schema, launcher }: { schema: JsonObject; launcher: Launcher }) {
  const { conversation, addTurn, beginAnew } = useConversation(`signalbox.chat.${useCatalog()?.name}/${launcher.flow}`);
  const [text, setText] = useState("");
  const [isSending, setSending] = useState(false);
  const [incomplete, setIncomplete] = useState<JsonObject>();
  const [limit, setLimit] = useState(TURNS_AT_ONCE);
  const { runs } = conversation;
  const last = useQuery(
    trpc.runs.exchange.queryOptions({ id: runs.at(-1) ?? "" }, { enabled: runs.length > 0, staleTime: Infinity }),
  );
  // A turn that began before the last one's reply would not have it in its memory.
  const canSend = text.trim() !== "" && !isSending && !last.isLoading && !isLive(last.data?.status);

  async function start(input: Json) {
    setIncomplete(undefined);
    setSending(true);
    const run = await launcher.start(input);
    setSending(false);
    if (!run) return;
    const { message: _, conversation: __, ...more } = isObject(input) ? input : {};
    setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
    addTurn(run.run_id, more);
  }

  function send() {
    if (!canSend) return;
    const named = propertyOf(schema, "conversation") !== undefined && { conversation: conversation.id };
    const input = { ...conversation.more, ...named, message: text };
    if (isAccepted(schema, input)) void start(input);
    else setIncomplete(input);
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.key !== "Enter" || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    event.stopPropagation();
    send();
  }

  return (
    <div data-panel="chat" className="flex h-full flex-col">
      {/* Reversed, so that it stays scrolled to its end as a reply grows. */}
      <div className="flex min-h-0 flex-1 flex-col-reverse overflow-y-auto">
        {runs.length === 0 ? (
          <Empty
            icon={MessagesSquare}
            title={t`Talk to this flow`}
            text={t`Each message is a run, shown on the canvas.`}
          />
        ) : (
          <ol aria-label={t`Conversation`} className="mx-auto w-full max-w-2xl space-y-3 px-3.5 py-3">
            {runs.length > limit && (
              <li className="text-center">
                <Button onClick={() => setLimit(limit + TURNS_AT_ONCE)}>{t`Show earlier messages`}</Button>
              </li>
            )}
            {runs.slice(-limit).map((id) => (
              <Turn key={id} id={id} onShow={launcher.show} />
            ))}
          </ol>
        )}
      </div>
      <div className="border-t">
        <div className="mx-auto flex max-w-2xl items-end gap-1.5 px-3.5 py-2">
          <IconButton
            icon={MessageSquarePlus}
            label={t`New conversation`}
            disabled={runs.length === 0 || isSending}
            onClick={beginAnew}
          />
          <textarea
            aria-label={t`Chat message`}
            placeholder={t`Write a message. Shift+Enter adds a line.`}
            rows={1}
            value={text}
            onChange={(event) => setText(event.target.value)}
            onKeyDown={onKeyDown}
            className="control field-sizing-content max-h-24 resize-none"
          />
          <Button look="primary" icon={SendHorizontal} disabled={!canSend} onClick={send}>
            {t`Send`}
          </Button>
        </div>
      </div>
      {incomplete && (
        <RunDialog
          flow={launcher.flow}
          schema={schema}
          last={incomplete}
          onRun={start}
          onClose={() => setIncomplete(undefined)}
        />
      )}
    </div>
  );
}
