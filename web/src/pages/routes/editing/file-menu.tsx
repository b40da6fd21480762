import { name as nameSchema } from "@signalbox/shared/language/fields";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { ChevronDown, CircleAlert, FileText, Plus, Trash2 } from "lucide-react";
import { useState } from "react";
import { canEdit } from "../../../api/caller.ts";
import { refreshFiles } from "../../../api/changes.ts";
import { client } from "../../../api/client.ts";
import type { OpenFile } from "../../../editor/document/open-file.ts";
import { Button } from "../../../ui/button.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import { Field } from "../../../ui/forms/field.tsx";
import { TextInput } from "../../../ui/forms/inputs.tsx";
import { Menu, MenuItem } from "../../../ui/menu.tsx";
import { showError } from "../../../ui/toast.tsx";
import { FIRST_FILE, useDesk, useDeskStore } from "../desk.ts";
import type { Wiring } from "../map/network.ts";
import { heldFileNames } from "./route-file.ts";

export function FileMenu({ files, open }: { files: Wiring["files"]; open: OpenFile | undefined }) {
  const [desk, current] = [useDeskStore(), useDesk((state) => state.file)];
  const [asking, setAsking] = useState<"name" | "removal">();
  const choose = (file: string) => desk.setState({ file, subject: undefined });
  const removal = useMutation({
    async mutationFn() {
      await client.routes.remove.mutate({ name: current });
      await open?.revert();
    },
    onSuccess() {
      choose(files.find(({ name }) => name !== current)?.name ?? FIRST_FILE);
      refreshFiles();
      setAsking(undefined);
    },
    onError: (error) => showError(error),
  });
  const trigger = (
    <Button look="quiet" aria-label={t`File: ${`routes/${current}`}`} className="min-w-0 shrink!">
      <span className="truncate">{`routes/${current}`}</span>
      <ChevronDown size={13} />
    </Button>
  );
  return (
    <>
      {(canEdit() || files.length > 0) && (
        <Menu trigger={trigger}>
          <FileItems files={files} onChoose={choose} />
          {canEdit() && <MenuItem icon={Plus} onSelect={() => setAsking("name")}>{t`New file…`}</MenuItem>}
          {canEdit() && files.some(({ name }) => name === current) && (
            <MenuItem icon={Trash2} danger onSelect={() => setAsking("removal")}>{t`Delete this file…`}</MenuItem>
          )}
        </Menu>
      )}
      {asking === "name" && <NewFileDialog onName={choose} onClose={() => setAsking(undefined)} />}
      {asking === "removal" && (
        <Dialog
          title={t`Delete ${current}?`}
          description={t`Its routes and topics stop at once. A copy is kept in .signalbox/deleted.`}
          onClose={() => setAsking(undefined)}
          onSubmit={removal.mutate}
          actions={<Button type="submit" look="danger" disabled={removal.isPending}>{t`Delete`}</Button>}
        />
      )}
    </>
  );
}

/** Rendered as the menu opens, and so knows which files have edits then. */
function FileItems({ files, onChoose }: { files: Wiring["files"]; onChoose(name: string): void }) {
  const held = heldFileNames();
  return [...new Set([...files.map(({ name }) => name), ...held])].map((name) => {
    const isBroken = files.some((file) => file.name === name && file.isBroken);
    return (
      <MenuItem
        key={name}
        icon={isBroken ? CircleAlert : FileText}
        hint={held.includes(name) ? t`Not applied yet` : isBroken ? t`It has an error.` : undefined}
        onSelect={() => onChoose(name)}
      >
        {name}
      </MenuItem>
    );
  });
}

function NewFileDialog({ onName, onClose }: { onName(name: string): void; onClose(): void }) {
  const [typed, setTyped] = useState("");
  const naming = useMutation({
    async mutationFn() {
      const stem = typed.trim().replace(/\.yaml$/, "");
      if (!nameSchema.safeParse(stem).success) throw new Error(t`A name is made of letters, digits, _ and -.`);
      onName((await client.routes.get.query({ name: `${stem}.yaml` })).name);
    },
    onSuccess: onClose,
  });
  return (
    <Dialog
      title={t`New file of routes`}
      onClose={onClose}
      onSubmit={naming.mutate}
      actions={<Button type="submit" look="primary" disabled={naming.isPending}>{t`Open`}</Button>}
    >
      <Field
        title={t`Name`}
        description={t`It is written when its first edits are applied. Files count in the order of their names.`}
        problems={naming.error ? [{ path: [], severity: "error", message: naming.error.message }] : []}
      >
        {(control) => <TextInput {...control} mono placeholder="orders" value={typed} onCommit={setTyped} />}
      </Field>
    </Dialog>
  );
}
