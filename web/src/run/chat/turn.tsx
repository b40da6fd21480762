import { asText } from "@signalbox/shared/kinds/kind";
import { replyText } from "@signalbox/shared/language/chat";
import { messageOf } from "@signalbox/shared/language/errors";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import type { RunSummary } from "@signalbox/shared/trace/report";
import { isLive } from "@signalbox/shared/trace/report";
import { useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useStore } from "zustand";
import { trpc } from "../../api/client.ts";
import { formatElapsed } from "../../ui/format.ts";
import { FailureNotice } from "../failure-notice.tsx";
import { FilePreviews } from "../files/file-previews.tsx";
import { type ShownRun, useFollowedRun, useRun } from "../run-store.ts";
import { outcomeOf, StatusLabel } from "../status.tsx";
import { usageWords } from "../usage.ts";

type Exchange = RunSummary & { input: Json; output: Json };

const TEXT = "wrap-anywhere whitespace-pre-wrap";

/** One run of a conversation: what was said, and the reply. */
export function Turn({ id, onShow }: { id: string; onShow(run: ShownRun): void }) {
  const { data, error, refetch } = useQuery(trpc.runs.exchange.queryOptions({ id }, { staleTime: Infinity }));
  const isShown = useRun((state) => state.view?.runId === id);
  const run = data as Exchange | undefined;
  if (!run) return error && <li className="text-muted text-sm">{messageOf(error)}</li>;
  return (
    <li data-turn={id} className="space-y-1.5">
      <p className={`${TEXT} ml-auto w-fit max-w-[80%] rounded-xl rounded-br-sm bg-accent-soft px-3 py-1.5`}>
        {isObject(run.input) && asText(run.input.message)}
      </p>
      <div className="max-w-[90%] space-y-1">
        {isLive(run.status) ? <LiveReply run={run} onChange={refetch} /> : <Reply run={run} />}
        <button
          type="button"
          aria-pressed={isShown}
          title={t`Show this run on the canvas`}
          onClick={() => isShown || onShow(run)}
          className="-ml-1.5 flex items-center gap-2 rounded px-1.5 text-muted text-xs tabular-nums hover:bg-sunken aria-pressed:text-ink"
        >
          <StatusLabel {...outcomeOf(run)} />
          {!isLive(run.status) && <span>{formatElapsed(run.duration_ms)}</span>}
          {run.usage && <span>{usageWords(run.usage)}</span>}
        </button>
      </div>
    </li>
  );
}

function Reply({ run: { error, status, output } }: { run: Exchange }) {
  if (error) return <FailureNotice failure={error} />;
  if (status === "cancelled") return null;
  const text = replyText(output);
  return (
    <>
      {text === undefined ? (
        <pre className={`${TEXT} max-h-60 overflow-y-auto text-sm`}>{JSON.stringify(output, null, 2)}</pre>
      ) : (
        <p className={TEXT}>{text}</p>
      )}
      <FilePreviews value={output} />
    </>
  );
}

/** Follows its own run, since the canvas may be showing an earlier turn. */
function LiveReply({ run, onChange }: { run: RunSummary; onChange(): void }) {
  const store = useFollowedRun(useState(run)[0]);
  const status = useStore(store, (state) => state.status);
  const writing = useStore(store, (state) => state.view?.writing());
  // The text stays between the model's last token and the run's output.
  const [text, setText] = useState("");
  if (writing && writing !== text) setText(writing);
  useEffect(() => {
    if (status && status !== run.status) onChange();
  }, [status, run.status, onChange]);
  return text && <p className={TEXT}>{text}</p>;
}
