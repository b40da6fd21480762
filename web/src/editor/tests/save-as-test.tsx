import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { FlaskConical } from "lucide-react";
import { useState } from "react";
import { canEdit } from "../../api/caller.ts";
import { client, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";
import { retold } from "../../locales/retold.ts";
import { useRun } from "../../run/run-store.ts";
import { Button, IconButton, SMALL_BUTTON } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { Notice } from "../../ui/states.tsx";
import { prepare } from "../debug/starting.ts";

/** For the run that is shown, once it has ended or waits for a person. */
export function SaveAsTest({ flow, isIconOnly }: { flow: string; isIconOnly?: boolean }) {
  const [isOpen, setOpen] = useState(false);
  const run = useRun(({ view, status }) => (status === "running" ? undefined : view?.runId));
  if (!run || !canEdit()) return null;
  const opener = { "data-command": "", icon: FlaskConical, onClick: () => setOpen(true) };
  return (
    <>
      {isIconOnly ? (
        <IconButton {...opener} label={t`Save as test`} />
      ) : (
        <Button {...opener} look="quiet" className={SMALL_BUTTON}>{t`Save as test`}</Button>
      )}
      {isOpen && <SaveDialog flow={flow} run={run} onClose={() => setOpen(false)} />}
    </>
  );
}

function SaveDialog({ flow, run, onClose }: { flow: string; run: string; onClose(): void }) {
  const [name, setName] = useState("");
  const save = useMutation({
    mutationFn: () => prepare(flow).then(() => client.tests.saveRun.mutate({ run, name })),
    onSuccess: () => outdate(queryClient, trpc.tests.get.pathFilter()),
  });
  if (save.data) {
    const { file, line, problems } = save.data;
    const description =
      problems.length === 0
        ? t`It is in ${file}, from line ${line}, and it passes.`
        : t`It is in ${file}, from line ${line}. It does not pass on the flow as it now stands.`;
    return (
      <Dialog
        title={t`The case is saved`}
        description={description}
        onClose={onClose}
        closeLabel={t`Close`}
        actions={null}
      >
        {problems.length > 0 && <Notice severity="warning">{problems.map(retold).join(" ")}</Notice>}
      </Dialog>
    );
  }
  const isReady = name.trim() !== "" && !save.isPending;
  return (
    <Dialog
      title={t`Save as test`}
      description={t`The case gets this run's input and recorded replies, so it needs no model. It expects the same output and path. Secrets are left out.`}
      onClose={onClose}
      onSubmit={() => isReady && save.mutate()}
      actions={<Button look="primary" type="submit" disabled={!isReady}>{t`Save`}</Button>}
    >
      <Field title={t`What does the case show?`}>
        {(labelling) => (
          <input
            {...labelling}
            className="control"
            placeholder={t`refunds a recent order`}
            value={name}
            onChange={({ target }) => setName(target.value)}
          />
        )}
      </Field>
      {save.error && <Notice severity="error">{save.error.message}</Notice>}
    </Dialog>
  );
}
