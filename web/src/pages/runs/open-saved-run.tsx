import { t } from "@signalbox/shared/language/words";
import { FolderOpen } from "lucide-react";
import { useRef } from "react";
import { useLocation } from "wouter";
import { savedAddress } from "../../api/addresses.ts";
import { showSavedRun } from "../../run/saved-run.ts";
import { Button } from "../../ui/button.tsx";
import { showError } from "../../ui/toast.tsx";

/** `keptId` is a run that the address already names, which stays if the file has it. */
export function OpenSavedRun({ keptId }: { keptId?: string }) {
  const [input, [, navigate]] = [useRef<HTMLInputElement>(null), useLocation()];
  async function open(file: File) {
    const { checkSavedSize, readSavedRun } = await import("@signalbox/shared/trace/saved-run");
    checkSavedSize(file.size);
    const saved = readSavedRun(await file.text());
    showSavedRun(saved);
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
