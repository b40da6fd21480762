import { compileRoutes } from "@signalbox/shared/compiler/routes";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { useStore } from "zustand";
import type { OpenFile } from "../../../editor/document/open-file.ts";
import { Button } from "../../../ui/button.tsx";
import { showError } from "../../../ui/toast.tsx";
import { useDeskStore } from "../desk.ts";

/** Shown while the page has edits that messages do not go by. */
export function ApplyBar({ file }: { file: OpenFile }) {
  const [desk, { status }] = [useDeskStore(), useStore(file.state)];
  const act = useMutation({
    mutationFn: (action: () => Promise<unknown>) => action(),
    onError: (error) => showError(error),
  });

  async function apply() {
    if (!compileRoutes(file.document.getState().text).diagnostics.some(({ severity }) => severity === "error"))
      return file.flush();
    desk.setState({ tab: "problems", hasDock: true });
    throw new Error(t`The routes have errors, so they were not applied.`);
  }

  if (status !== "held" && status !== "failed") return null;
  return (
    <div className="flex items-center gap-2 border-t bg-warn-soft py-1.5 pr-2 pl-3.5">
      <p role="status" className="flex-1 text-sm">
        {t`Messages, the map and trials go by the routes in force until you apply your edits.`}
      </p>
      <Button disabled={act.isPending} onClick={() => act.mutate(() => file.revert())}>{t`Discard`}</Button>
      <Button look="primary" disabled={act.isPending} onClick={() => act.mutate(apply)}>{t`Apply`}</Button>
    </div>
  );
}
