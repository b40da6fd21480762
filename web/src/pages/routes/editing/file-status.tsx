import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { useStore } from "zustand";
import type { OpenFile } from "../../../editor/document/open-file.ts";
import { Clashes, SaveWords } from "../../../editor/toolbar/save-status.tsx";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { download } from "../../../ui/download.ts";
import { showError } from "../../../ui/toast.tsx";

/** A copy beside the file would be in force too, so a clash is settled here and not by keeping both. */
export function FileStatus({ file, isOnDisk }: { file: OpenFile; isOnDisk: boolean }) {
  const state = useStore(file.state);
  const reverting = useMutation({ mutationFn: () => file.revert(), onError: (error) => showError(error) });
  if (!isOnDisk && state.status === "saved")
    return <span className="truncate text-muted text-sm">{t`No such file yet`}</span>;
  return (
    <>
      <SaveWords state={state} />
      {state.status === "conflict" && (
        <Dialog
          title={t`These routes were changed elsewhere`}
          description={t`Those changes clash with your latest edits. Nothing has been overwritten. If you take theirs, Undo brings yours back.`}
          actions={
            <>
              <Button onClick={() => download(file.name, file.document.getState().text, "application/yaml")}>
                {t`Download mine`}
              </Button>
              <Button look="primary" disabled={reverting.isPending} onClick={() => reverting.mutate()}>
                {t`Take theirs`}
              </Button>
            </>
          }
        >
          <Clashes clashes={state.clashes} />
        </Dialog>
      )}
    </>
  );
}
