import { webhookPath, webhookSchema } from "@signalbox/shared/language/triggers";
import { t } from "@signalbox/shared/language/words";
import { CopyButton } from "../../ui/copy-button.tsx";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Checkbox, Field } from "../../ui/forms/field.tsx";
import { readInline, showPlain } from "../../ui/forms/inline-value.ts";
import { Select, TextInput } from "../../ui/forms/inputs.tsx";
import { useDocument } from "../document/document.ts";
import { SchemaFields } from "../inspector/schema-fields.tsx";
import { useFlowName, usePublishedTriggers } from "./published.ts";
import { SampleCatcher } from "./sample-catcher.tsx";
import { SecretField } from "./secret-field.tsx";

function proofs(header: string) {
  return [
    {
      value: "",
      label: t`The secret itself`,
      help: t`In the header ${header || "X-Webhook-Secret"}, or as a bearer token.`,
    },
    { value: "github", label: t`GitHub's signature`, help: t`In the header ${"X-Hub-Signature-256"}.` },
    { value: "stripe", label: t`Stripe's signature`, help: t`In the header ${"Stripe-Signature"}.` },
    { value: "standard", label: t`A Standard Webhooks signature`, help: t`In the header ${"webhook-signature"}.` },
    { value: "hmac", label: t`The body's HMAC-SHA256`, help: t`In the header ${header || "X-Signature"}.` },
  ];
}

export function WebhookFields({ binding }: { binding: Binding }) {
  const [flow, published, readOnly] = [useFlowName(), usePublishedTriggers(), useDocument((state) => state.readOnly)];
  const [signature, wait] = [at(binding, "signature"), at(binding, "wait")];
  const [name, options] = [showPlain(at(binding, "name").value), proofs(showPlain(at(binding, "header").value))];
  const [origin, path] = [(published?.public_url ?? location.origin).replace(/\/$/, ""), webhookPath(flow, name)];
  const isSound = binding.problems.every(({ severity }) => severity !== "error");
  return (
    <>
      <div className="flex items-start gap-1.5 rounded-md bg-sunken py-1 pr-1 pl-2.5 font-mono text-xs">
        <span className="py-1 text-muted">POST</span>
        <span data-webhook-address className="wrap-anywhere min-w-0 flex-1 select-all py-1">
          {origin}
          <wbr />
          {path}
        </span>
        <CopyButton label={t`Copy the address`} text={() => origin + path} />
      </div>
      <SecretField binding={at(binding, "secret")} isBase64={signature.value === "standard"} />
      <Field
        title={t`The sender shows`}
        description={options.find(({ value }) => value === showPlain(signature.value))?.help}
        problems={signature.problems}
      >
        {(control) => (
          <Select
            {...control}
            value={showPlain(signature.value)}
            options={options}
            onChange={(scheme) => set(signature, scheme || undefined)}
          />
        )}
      </Field>
      <Checkbox
        title={t`Answer with the output`}
        description={t`Otherwise the sender is answered as soon as the run is stored.`}
        checked={Boolean(wait.value)}
        onChange={(isOn) => set(wait, isOn || undefined)}
      />
      {Boolean(wait.value) && (
        <Field title={t`Wait at most`} problems={wait.problems}>
          {(control) => (
            <TextInput
              {...control}
              placeholder="30s"
              value={wait.value === true ? "" : showPlain(wait.value)}
              onCommit={(text) => set(wait, readInline(text) || true)}
            />
          )}
        </Field>
      )}
      <SchemaFields schema={webhookSchema} binding={binding} except={["secret", "signature", "wait"]} />
      {!readOnly && (
        <SampleCatcher
          key={name}
          flow={flow}
          name={name}
          webhook={isSound ? webhookSchema.safeParse(binding.value).data : undefined}
        />
      )}
    </>
  );
}
