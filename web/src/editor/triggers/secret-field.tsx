import { webhookSecretName } from "@signalbox/shared/compiler/triggers";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { useState } from "react";
import { refreshFiles, useCatalog } from "../../api/changes.ts";
import { trpc } from "../../api/client.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { type Binding, set } from "../../ui/forms/binding.ts";
import { Field, Help } from "../../ui/forms/field.tsx";
import { showPlain } from "../../ui/forms/inline-value.ts";
import { Select, TextInput } from "../../ui/forms/inputs.tsx";
import { showError } from "../../ui/toast.tsx";
import { useDocument } from "../document/document.ts";

/** Hex is base64 too, so one form serves every signature. */
function randomSecret(isBase64: boolean): string {
  const hex = [...crypto.getRandomValues(new Uint8Array(24))]
    .map((byte) => byte.toString(16).padStart(2, "0"))
    .join("");
  return isBase64 ? `whsec_${hex}` : hex;
}

/** Chooses one of the project's secrets, and gives it a value if it has none. A value never enters the flow. */
export function SecretField({ binding, isBase64 }: { binding: Binding; isBase64: boolean }) {
  const [secrets, readOnly] = [useCatalog()?.secrets, useDocument((state) => state.readOnly)];
  const written = showPlain(binding.value);
  const name = webhookSecretName(written);
  const [made, setMade] = useState<{ name: string; value: string }>();
  const store = useMutation(
    trpc.settings.setSecret.mutationOptions({ onSuccess: refreshFiles, onError: (error) => showError(error) }),
  );
  const options = [
    { value: written, label: name ?? (written ? t`Written in the flow` : t`Not set`) },
    ...(secrets ?? []).filter((each) => each !== name).map((each) => ({ value: `{{ secrets.${each} }}`, label: each })),
  ];
  const generate = (secret: { name: string; value: string }) =>
    store.mutate(secret, { onSuccess: () => setMade(secret) });
  return (
    <div className="space-y-1.5">
      <Field title={t`Secret`} problems={binding.problems}>
        {(control) => <Select {...control} value={written} options={options} onChange={(next) => set(binding, next)} />}
      </Field>
      {made && made.name === name ? (
        <>
          <div className="flex items-start gap-1.5 rounded-md bg-sunken py-1 pr-1 pl-2.5">
            <code data-new-secret className="wrap-anywhere min-w-0 flex-1 select-all py-1 text-xs">
              {made.value}
            </code>
            <CopyButton label={t`Copy the secret`} text={() => made.value} />
          </div>
          <Help description={t`Give it to the sender now. It is kept in .env, and not shown here again.`} />
        </>
      ) : (
        name !== undefined &&
        secrets?.includes(name) === false && (
          <>
            <p className="text-warn text-xs">{t`It has no value yet, so every request is refused.`}</p>
            {!readOnly && (
              <div className="flex gap-1.5">
                <TextInput
                  whenDone
                  aria-label={t`The value of ${name}`}
                  placeholder={t`Paste the sender's`}
                  value=""
                  onCommit={(text) => text.trim() && store.mutate({ name, value: text.trim() })}
                />
                <Button disabled={store.isPending} onClick={() => generate({ name, value: randomSecret(isBase64) })}>
                  {t`Generate`}
                </Button>
              </div>
            )}
          </>
        )
      )}
    </div>
  );
}
