import { name as nameSchema } from "@signalbox/shared/language/fields";
import { LIMITS } from "@signalbox/shared/language/limits";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { useLocation } from "wouter";
import { collectionAddress } from "../../api/addresses.ts";
import { client } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { Refused } from "../../ui/states.tsx";
import { refreshCollections } from "./collections.ts";
import type { Brought } from "./dropped-files.ts";
import { upload } from "./uploads.ts";

/** `files` came before there was a collection for them. */
export function NewCollectionDialog({ files, onClose }: { files: Brought[]; onClose(): void }) {
  const [first] = files;
  const folder = first?.inFolder ? first.path.split("/")[0]?.replace(/[\s.]+/g, "_") : undefined;
  const [typed, setTyped] = useState(nameSchema.safeParse(folder).data ?? (first ? "documents" : ""));
  const [, navigate] = useLocation();
  const { mutate, error, isPending } = useMutation({
    async mutationFn(name: string) {
      if (!nameSchema.safeParse(name).success)
        throw new Error(t`A name is made of up to ${LIMITS.nameLength} letters, digits, _ and -, with no spaces.`);
      await client.knowledge.create.mutate({ collection: name });
      await refreshCollections();
      if (first) void upload(name, files);
      navigate(collectionAddress(name));
      onClose();
    },
  });
  return (
    <Dialog
      title={t`New collection`}
      description={first && t`The files need a collection to go into.`}
      onClose={onClose}
      onSubmit={() => mutate(typed.trim())}
      actions={<Button type="submit" look="primary" disabled={isPending}>{t`Create`}</Button>}
    >
      <Field
        title={t`Name`}
        description={t`Letters, digits, _ and -. A retrieve step finds the collection by it.`}
        problems={error ? [{ path: [], severity: "error", message: error.message }] : []}
      >
        {(control) => <TextInput {...control} placeholder="handbook" value={typed} onCommit={setTyped} />}
      </Field>
    </Dialog>
  );
}

export interface Deletion {
  name: string;
  description: string;
  remove(): Promise<unknown>;
}

export function DeleteDialog({ name, description, remove, onClose }: Deletion & { onClose(): void }) {
  const { mutate, error, isPending } = useMutation({
    mutationFn: () => remove().then(refreshCollections),
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t`Delete ${name}?`}
      description={description}
      onClose={onClose}
      onSubmit={mutate}
      actions={<Button type="submit" look="danger" disabled={isPending}>{t`Delete`}</Button>}
    >
      {error && <Refused error={error} />}
    </Dialog>
  );
}
