import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Field } from "../../../ui/forms/field.tsx";
import { TextInput } from "../../../ui/forms/inputs.tsx";
import type { Board } from "../board.ts";
import { extract } from "../gestures/sub-flows.ts";

export function ExtractDialog({ board, ids, onClose }: { board: Board; ids: string[]; onClose(): void }) {
  const [name, setName] = useState("");
  const submit = useMutation({ mutationFn: () => extract(board, ids, name.trim()), onSuccess: onClose });
  return (
    <Dialog
      title={t`Extract into a sub-flow`}
      description={
        ids.length === 1
          ? t`The selected step moves into a new flow, and a step that calls it takes its place.`
          : t`The ${ids.length} selected steps move into a new flow, and one step that calls it takes their place.`
      }
      onClose={onClose}
      onSubmit={() => submit.mutate()}
      actions={<Button type="submit" look="primary" disabled={submit.isPending}>{t`Extract`}</Button>}
    >
      <Field
        title={t`Name of the new flow`}
        description={t`Letters, digits, _ and -.`}
        problems={submit.error ? [{ path: [], severity: "error", message: submit.error.message }] : []}
      >
        {(control) => <TextInput {...control} placeholder="check_order" value={name} onCommit={setName} />}
      </Field>
    </Dialog>
  );
}
