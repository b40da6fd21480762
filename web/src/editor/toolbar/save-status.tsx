import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { flowAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { client } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { showError } from "../../ui/toast.tsx";
import type { Clash } from "../document/merge.ts";
import type { OpenFile, SaveState } from "../document/open-file.ts";

const SHOWN_CLASHES = 5;

function wordsFor(state: SaveState): string {
  if (state.status === "failed") return t`Not saved: ${state.reason}`;
  if (state.status === "held") return t`Not applied yet`;
  return state.status === "saved" ? t`Saved` : state.status === "saving" ? t`Saving…` : t`Not saved`;
}

export function SaveWords({ state }: { state: SaveState }) {
  if (!canEdit()) return state.status === "gone" && <span className="text-bad text-sm">{t`The file is gone`}</span>;
  const fine = state.status === "saved" || state.status === "saving";
  return (
    <span
      data-save={state.status}
      title={fine ? undefined : wordsFor(state)}
      className={`truncate text-sm ${fine ? "text-muted" : state.status === "held" ? "text-warn" : "text-bad"}`}
    >
      {wordsFor(state)}
    </span>
  );
}

export function SaveStatus({ file }: { file: OpenFile }) {
  const state = useStore(file.state);
  return (
    <>
      <SaveWords state={state} />
      {state.status === "conflict" && <ConflictDialog file={file} clashes={state.clashes} />}
      {state.status === "gone" && canEdit() && <ConflictDialog file={file} gone />}
    </>
  );
}

function Side({ title, text }: { title: string; text: string }) {
  return (
    <div className="min-w-0">
      <p className="caption">{title}</p>
      <pre className="wrap-anywhere line-clamp-8 whitespace-pre-wrap rounded-md bg-sunken px-2 py-1 text-sm">
        {text.slice(0, 2000).trimEnd() || <span className="font-sans text-muted">{t`Removed`}</span>}
      </pre>
    </div>
  );
}

export function Clashes({ clashes }: { clashes: Clash[] }) {
  return clashes.slice(0, SHOWN_CLASHES).map(({ line, mine, theirs }) => (
    <div key={line} className="space-y-1.5">
      <Side title={t`Mine, at line ${line}`} text={mine} />
      <Side title={t`Theirs`} text={theirs} />
    </div>
  ));
}

function ConflictDialog({ file, gone, clashes = [] }: { file: OpenFile; gone?: boolean; clashes?: Clash[] }) {
  const [, navigate] = useLocation();
  const mine = () => file.document.getState().text;
  const act = useMutation({
    mutationFn: (action: () => Promise<void>) => action(),
    onError: (error) => showError(error),
  });

  async function keepMine() {
    const { name } = await client.flows.keep.mutate({ name: file.name, text: mine() });
    file.abandon();
    if (name === file.name) await file.revert();
    else navigate(flowAddress(name));
  }

  function leave() {
    file.abandon();
    navigate("/");
  }

  return (
    <Dialog
      title={gone ? t`This flow's file is gone` : t`This flow was changed elsewhere`}
      description={
        gone
          ? t`It was deleted or renamed, or can no longer be read. The version on this page can still be kept.`
          : t`Those changes clash with your latest edits. Nothing has been overwritten. If you take theirs, Undo brings yours back.`
      }
      actions={
        <>
          <Button
            look="quiet"
            className="mr-auto -ml-2.5"
            onClick={() => download(`${file.name}.yaml`, mine(), "application/yaml")}
          >
            {t`Download mine`}
          </Button>
          {gone ? (
            <Button onClick={leave}>{t`Let it go`}</Button>
          ) : (
            <Button disabled={act.isPending} onClick={() => act.mutate(() => file.revert())}>
              {t`Take theirs`}
            </Button>
          )}
          <Button look="primary" disabled={act.isPending} onClick={() => act.mutate(keepMine)}>
            {gone ? t`Save it again` : t`Keep mine as a copy`}
          </Button>
        </>
      }
    >
      {clashes.length > 0 && <Clashes clashes={clashes} />}
    </Dialog>
  );
}
