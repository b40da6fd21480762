import { useMutation } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { useStore } from "zustand";
import { flowAddress } from "../../api/addresses.ts";
import { client } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { download } from "../../ui/download.ts";
import { showError } from "../../ui/toast.tsx";
import type { OpenFile } from "../document/open-file.ts";

const WORDS = { saved: "Saved", saving: "Saving…", failed: "Not saved", conflict: "Not saved", gone: "Not saved" };

export function SaveStatus({ file }: { file: OpenFile }) {
  const state = useStore(file.state);
  const fine = state.status === "saved" || state.status === "saving";
  return (
    <>
      <span data-save={state.status} className={`truncate text-sm ${fine ? "text-muted" : "text-bad"}`}>
        {state.status === "failed" ? `Not saved: ${state.reason}` : WORDS[state.status]}
      </span>
      {(state.status === "conflict" || state.status === "gone") && (
        <ConflictDialog file={file} gone={state.status === "gone"} />
      )}
    </>
  );
}

function ConflictDialog({ file, gone }: { file: OpenFile; gone: boolean }) {
  const [, navigate] = useLocation();
  const mine = () => file.document.getState().text;
  const act = useMutation({
    mutationFn: (action: () => Promise<void>) => action(),
    onError: (error) => showError(error),
  });

  async function keepMine() {
    // An import gives the text a free name.
    const { name } = await client.flows.import.mutate({ text: mine(), fileName: `${file.name}.yaml` });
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
      title={gone ? "This flow's file is gone" : "This flow was changed elsewhere"}
      description={
        gone
          ? "It was deleted or renamed, or can no longer be read. The version on this page can still be kept."
          : "Its file changed while you were editing, so your latest edits were not saved. Nothing has been overwritten."
      }
      actions={
        <>
          <Button
            look="quiet"
            className="mr-auto -ml-2.5"
            onClick={() => download(`${file.name}.yaml`, mine(), "application/yaml")}
          >
            Download mine
          </Button>
          {gone ? (
            <Button onClick={leave}>Let it go</Button>
          ) : (
            <Button disabled={act.isPending} onClick={() => act.mutate(() => file.revert())}>
              Take theirs
            </Button>
          )}
          <Button look="primary" disabled={act.isPending} onClick={() => act.mutate(keepMine)}>
            {gone ? "Save it again" : "Keep mine as a copy"}
          </Button>
        </>
      }
    />
  );
}
