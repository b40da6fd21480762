import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { trpc } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { CHANGES_PUBLICATION } from "./publications.ts";

export function UnpublishDialog({ name, onClose }: { name: string; onClose(): void }) {
  const unpublish = useMutation(trpc.publications.unpublish.mutationOptions(CHANGES_PUBLICATION));
  return (
    <Dialog
      title={t`Unpublish ${name}?`}
      description={t`Its triggers stop, and it is no longer offered as a model, an MCP tool or an A2A agent. Routes, tools and the HTTP API get its file as it stands, if it has one. Its versions are kept.`}
      onClose={onClose}
      onSubmit={() => unpublish.mutate({ name }, { onSettled: onClose })}
      actions={
        <Button type="submit" look="danger" disabled={unpublish.isPending}>
          {t`Unpublish`}
        </Button>
      }
    />
  );
}
