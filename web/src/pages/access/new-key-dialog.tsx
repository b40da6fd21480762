import { t } from "@signalbox/shared/language/words";
import { useState } from "react";
import { useCatalog } from "../../api/changes.ts";
import { Button } from "../../ui/button.tsx";
import { Copyable } from "../../ui/copy-button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { Select, TextInput } from "../../ui/forms/inputs.tsx";
import { Refused } from "../../ui/states.tsx";
import { toggled } from "../../ui/toggled.ts";
import { MadeKey, useMakingKey } from "./made-key.tsx";

type Scope = "run" | "read" | "edit";

const ROLES: Record<string, { label: string; help: string; scopes: Scope[] }> = {
  run: {
    label: t`Run flows`,
    help: t`It starts flows, and follows and cancels its own runs. It sees nothing else.`,
    scopes: ["run"],
  },
  read: {
    label: t`Read`,
    help: t`It sees every flow, run and setting, but no secret. It opens a read-only designer.`,
    scopes: ["read"],
  },
  both: {
    label: t`Read, and run flows`,
    help: t`It sees everything, and starts flows by the API.`,
    scopes: ["run", "read"],
  },
  edit: {
    label: t`Edit`,
    help: t`It does everything but make and revoke keys, and can read a secret that is not bound to hosts.`,
    scopes: ["edit"],
  },
};

const ROLE_OPTIONS = Object.entries(ROLES).map(([value, { label }]) => ({ value, label }));

export function NewKeyDialog({ onClose }: { onClose(): void }) {
  const [typed, setTyped] = useState({ name: "", role: "run", rate: "" });
  const [flows, setFlows] = useState<ReadonlySet<string> | undefined>(new Set());
  const { help, scopes = [] } = ROLES[typed.role] ?? {};
  const chosen = scopes.includes("run") && flows ? [...flows] : undefined;
  const name = typed.name.trim();
  const making = useMakingKey({ name, scopes, flows: chosen, rate: typed.rate.trim() || undefined });
  if (making.data)
    return (
      <MadeKey made={making.data} onClose={onClose}>
        <p className="text-muted">{t`A program sends it in the header ${"Authorization: Bearer …"}.`}</p>
        {typed.role !== "run" && (
          <>
            <p className="text-muted">{t`This address opens the designer with it, and signs that browser in as this key:`}</p>
            <Copyable label={t`Copy the address`} text={`${location.origin}/?token=${making.data.key}`} />
          </>
        )}
      </MadeKey>
    );
  const isReady = name !== "" && chosen?.length !== 0 && !making.isPending;
  const bound = (key: "name" | "rate") => ({
    value: typed[key],
    onCommit: (text: string) => setTyped({ ...typed, [key]: text }),
  });
  return (
    <Dialog
      title={t`New key`}
      onClose={onClose}
      onSubmit={() => isReady && making.mutate()}
      actions={<Button type="submit" look="primary" disabled={!isReady}>{t`Make the key`}</Button>}
    >
      <Field title={t`Name`} description={t`Runs and the audit log show it.`}>
        {(control) => <TextInput {...control} mono placeholder="web_shop" {...bound("name")} />}
      </Field>
      <Field title={t`It may`} description={help}>
        {(control) => (
          <Select
            {...control}
            value={typed.role}
            options={ROLE_OPTIONS}
            onChange={(role) => setTyped({ ...typed, role })}
          />
        )}
      </Field>
      {scopes.includes("run") && <FlowChoice chosen={flows} onChange={setFlows} />}
      <Field title={t`Rate limit`} description={t`Requests, such as 10/s, 600/m or 5000/d. Empty for no limit.`}>
        {(control) => <TextInput {...control} mono {...bound("rate")} />}
      </Field>
      <Refused error={making.error} />
    </Dialog>
  );
}

interface FlowChoiceProps {
  /** Undefined for all. */
  chosen: ReadonlySet<string> | undefined;
  onChange(chosen: ReadonlySet<string> | undefined): void;
}

function FlowChoice({ chosen, onChange }: FlowChoiceProps) {
  const flows = useCatalog()?.flows.toSorted() ?? [];
  const box = (label: string, checked: boolean, toggle: () => void) => (
    <label key={label} className="flex min-w-0 items-center gap-2 py-0.5">
      <input type="checkbox" checked={checked} onChange={toggle} className="size-3.5 shrink-0 accent-accent-solid" />
      <span className="truncate">{label}</span>
    </label>
  );
  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 font-medium text-sm">{t`Flows that it may run`}</legend>
      <div className="rounded-md border border-line-strong *:px-2.5 *:py-1">
        {box(t`All flows, later ones too`, !chosen, () => onChange(chosen ? undefined : new Set()))}
        {chosen && flows.length > 0 && (
          <div className="grid max-h-28 grid-cols-2 gap-x-3 overflow-y-auto border-t">
            {flows.map((flow) => box(flow, chosen.has(flow), () => onChange(toggled(chosen, flow))))}
          </div>
        )}
      </div>
    </fieldset>
  );
}
