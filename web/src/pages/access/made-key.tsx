import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { client } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { Copyable } from "../../ui/copy-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { refreshKeys } from "./key-row.tsx";

export function useMakingKey(request: Parameters<typeof client.keys.create.mutate>[0]) {
  return useMutation({
    mutationFn: () => client.keys.create.mutate(request),
    onSuccess: () => void refreshKeys(),
    // The key must not outlive its dialog in the cache.
    gcTime: 0,
  });
}

interface MadeKeyProps {
  made: { name: string; key: string };
  onClose(): void;
  /** How to use it. */
  children: ReactNode;
}

/** Only its button closes it, since the key is never shown again. */
export function MadeKey({ made, onClose, children }: MadeKeyProps) {
  return (
    <Dialog
      wide
      title={t`The key ${made.name}`}
      description={t`Copy it now. Only its hash is stored, so it cannot be shown again.`}
      actions={<Button look="primary" onClick={onClose}>{t`I have copied it`}</Button>}
    >
      <Copyable label={t`Copy the key`} text={made.key} />
      {children}
    </Dialog>
  );
}
