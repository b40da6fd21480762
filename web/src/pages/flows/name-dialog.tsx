import { name as nameSchema } from "@signalbox/shared/language/fields";
import { LIMITS } from "@signalbox/shared/language/limits";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { refreshFiles } from "../../api/changes.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";

interface NameDialogProps {
  title: string;
  description?: string;
  action: string;
  initial?: string;
  onName(name: string): Promise<unknown>;
  onClose(): void;
}

/** Asks for a flow's name, and stays open with the reason if it is refused. */
export function NameDialog({ title, description, action, initial = "", onName, onClose }: NameDialogProps) {
  const [typed, setTyped] = useState(initial);
  const submit = useMutation({
    async mutationFn(name: string) {
      if (!nameSchema.safeParse(name).success)
        throw new Error(t`A name is made of up to ${LIMITS.nameLength} letters, digits, _ and -, with no spaces.`);
      if (name !== initial) await onName(name);
    },
    onSuccess() {
      refreshFiles();
      onClose();
    },
  });
  return (
    <Dialog
      title={title}
      description={description}
      onClose={onClose}
      onSubmit={() => submit.mutate(typed.trim())}
      actions={
        <Button type="submit" look="primary" disabled={submit.isPending}>
          {action}
        </Button>
      }
    >
      <Field
        title={t`Name`}
        description={t`Letters, digits, _ and -. Callers and other flows find the flow by it.`}
        problems={submit.error ? [{ path: [], severity: "error", message: submit.error.message }] : []}
      >
        {(control) => <TextInput {...control} placeholder="order_lookup" value={typed} onCommit={setTyped} />}
      </Field>
    </Dialog>
  );
}

export function RenameDialog({ name, ...props }: { name: string } & Pick<NameDialogProps, "onName" | "onClose">) {
  return (
    <NameDialog
      title={t`Rename ${name}`}
      description={t`Flows and programs that call it by its old name will have to be changed.`}
      action={t`Rename`}
      initial={name}
      {...props}
    />
  );
}
