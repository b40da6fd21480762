import { t } from "@signalbox/shared/language/words";
import type { SavedRun } from "@signalbox/shared/trace/saved-run";
import { FolderOpen } from "lucide-react";
import { useRef } from "react";
import { useLocation } from "wouter";
import { create } from "zustand";
import { Button } from "../../ui/button.tsx";
import { showError } from "../../ui/toast.tsx";

/** The saved run that is open. It lives in this page alone, and the server never sees it. */
export const useSavedRun = create<{ saved?: SavedRun; opened: number }>(() => ({ opened: 0 }));

export const savedAddress = (runId: string) => `/saved/${encodeURIComponent(runId)}`;

/** `keptId` is a run that the address already names, which stays if the file has it. */
export function OpenSavedRun({ keptId }: { keptId?: string }) {
  const [input, [, navigate]] = [useRef<HTMLInputElement>(null), useLocation()];
  async function open(file: File) {
    const { checkSavedSize, readSavedRun } = await import("@signalbox/shared/trace/saved-run");
    checkSavedSize(file.size);
    const saved = readSavedRun(await file.text());
    useSavedRun.setState(({ opened }) => ({ saved, opened: opened + 1 }));
    if (!saved.events.some((event) => event.type === "run_started" && event.run === keptId))
      navigate(savedAddress(saved.run_id));
  }
  return (
    <>
      <Button data-command="" icon={FolderOpen} onClick={() => input.current?.click()}>
        {t`Open a saved run`}
      </Button>
      <input
        ref={input}
        type="file"
        accept=".json"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) open(file).catch((error) => showError(error));
          target.value = "";
        }}
      />
    </>
  );
}
