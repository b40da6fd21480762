import { check } from "@signalbox/shared/language/check";
import { name as nameSchema } from "@signalbox/shared/language/fields";
import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import {
  DEFAULT_BASE_URLS,
  MODEL_TYPES,
  type ModelType,
  modelHost,
  modelSchema,
} from "@signalbox/shared/language/model-settings";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { ChevronDown, List, PlugZap } from "lucide-react";
import { useState } from "react";
import { client } from "../../api/client.ts";
import { SchemaFields } from "../../editor/inspector/schema-fields.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { at, type Binding, bindValue, type FieldProblem, set } from "../../ui/forms/binding.ts";
import { Field, Help, type Labelling } from "../../ui/forms/field.tsx";
import { readInline, showInline } from "../../ui/forms/inline-value.ts";
import { Select, TextInput } from "../../ui/forms/inputs.tsx";
import { Segments } from "../../ui/segments.tsx";
import { Refused } from "../../ui/states.tsx";
import { TestResult } from "./connection-test.tsx";
import { hostOf, SECRET_REFERENCE, storedKey, withKey, withPreset } from "./model-draft.ts";
import { SecretInput } from "./parts.tsx";
import { PRESETS, type Preset } from "./presets.ts";
import { type SavedModel, useChange } from "./use-settings.ts";

export const TYPE_TITLES: Record<ModelType, string> = { chat: t`Chat`, embedding: t`Embedding`, rerank: t`Rerank` };

const CHAT_FIELDS = ["context_window", "max_tokens", "structured_output", "opens_in_reasoning"];
const EMBEDDING_FIELDS = ["query_prefix", "passage_prefix", "batch_size"];
const MAIN_FIELDS = ["type", "provider", "base_url", "model", "api_key", "price"];
const textOf = ({ value }: Binding) => (typeof value === "string" ? value : "");
const error = (message: string): FieldProblem => ({ path: [], severity: "error", message });

function PriceField({ binding, ...labelling }: Labelling & { binding: Binding }) {
  // People type .5 and $3, which are no JSON.
  const read = (text: string) =>
    readInline(
      text
        .trim()
        .replace(/^\$\s*/, "")
        .replace(/^\./, "0."),
    );
  return (
    <Field {...labelling} problems={binding.problems}>
      {(control) => (
        <TextInput
          {...control}
          placeholder={t`Unknown`}
          value={showInline(binding.value)}
          onCommit={(text) => set(binding, text.trim() === "" ? undefined : read(text))}
        />
      )}
    </Field>
  );
}

interface ModelDialogProps {
  /** Left out for a new model. */
  saved?: SavedModel;
  preset?: Preset;
  models: SavedModel[];
  onClose(): void;
}

export function ModelDialog({ saved, preset, models, onClose }: ModelDialogProps) {
  const [name, setName] = useState(saved?.name ?? (models.length === 0 ? "default" : ""));
  const [draft, setDraft] = useState(() => (preset ? withPreset({}, preset) : { ...saved?.settings }) as JsonObject);
  const [typedKey, setTypedKey] = useState("");
  const [dropsKey, setDropsKey] = useState(false);
  const [showsProblems, setShowsProblems] = useState(false);
  const [showsMore, setShowsMore] = useState(Object.keys(draft).some((key) => !MAIN_FIELDS.includes(key)));

  const stored = dropsKey ? undefined : storedKey(draft, saved, models);
  const request = { name: saved?.name, ...withKey(draft, typedKey, stored) };
  const save = useChange(
    () => client.settings.saveModel.mutate({ ...request, name: name.trim(), isNew: !saved }),
    onClose,
  );
  const test = useMutation({ mutationFn: () => client.settings.testModel.mutate(request), gcTime: 0 });
  const list = useMutation({ mutationFn: () => client.settings.listModels.mutate(request), gcTime: 0 });

  function change(next: JsonObject) {
    if (next.base_url !== draft.base_url || next.provider !== draft.provider) list.reset();
    test.reset();
    save.reset();
    setDraft(next);
  }
  const problems = (check(modelSchema, request.model).problems ?? []).map(({ message, path }) => ({
    ...error(message),
    path,
  }));
  const nameProblems = nameSchema.safeParse(name.trim()).success
    ? []
    : [error(t`A name is made of letters, digits, _ and -, with no spaces.`)];
  const binding = bindValue(draft, (next) => change(isObject(next) ? next : {}), showsProblems ? problems : []);
  const [address, model, price] = [at(binding, "base_url"), at(binding, "model"), at(binding, "price")];
  const ifSound = (faults: FieldProblem[], action: () => void) => () => {
    setShowsProblems(true);
    if (faults.length === 0) action();
    else if (faults.some(({ path: [key] }) => key && !MAIN_FIELDS.includes(String(key)))) setShowsMore(true);
  };

  const type = MODEL_TYPES.find((each) => each === draft.type) ?? "chat";
  function changeType(next: ModelType) {
    if (!saved && ["", "default", ...MODEL_TYPES].includes(name)) {
      const usual = next === "chat" ? "default" : next;
      setName(models.some((other) => other.name === usual) ? "" : usual);
    }
    set(at(binding, "type"), next === "chat" ? undefined : next);
  }
  const unusedFields = [...(type === "chat" ? [] : CHAT_FIELDS), ...(type === "embedding" ? [] : EMBEDDING_FIELDS)];

  const provider = draft.provider === "anthropic" ? "anthropic" : "openai-compatible";
  const server = PRESETS.find((known) => known.provider === provider && modelHost(known) === hostOf(draft));
  const secret = SECRET_REFERENCE.exec(stored ?? "")?.[1];
  const isStored = stored !== undefined && !saved?.missing_secrets.includes(secret ?? "");
  const losesKey = saved?.settings.api_key && modelHost(saved.settings) !== hostOf(draft) && !stored && !typedKey;
  const names = list.data ?? [];

  return (
    <Dialog
      title={saved ? t`Edit ${saved.name}` : t`Add a model`}
      onClose={onClose}
      onSubmit={ifSound([...problems, ...nameProblems], save.mutate)}
      actions={
        <>
          <Button
            icon={PlugZap}
            className="order-first mr-auto"
            disabled={test.isPending}
            onClick={ifSound(problems, test.mutate)}
          >
            {t`Test connection`}
          </Button>
          <Button type="submit" look="primary" disabled={save.isPending}>
            {t`Save`}
          </Button>
        </>
      }
    >
      <Segments<ModelType> label={t`Type of model`} value={type} options={TYPE_TITLES} onChange={changeType} />
      <div className="grid grid-cols-[2fr_3fr] gap-3">
        <Field title={t`Server`}>
          {(control) => (
            <Select
              {...control}
              value={server?.title ?? provider}
              options={[
                ...PRESETS.map(({ title }) => ({ value: title })),
                { value: "openai-compatible", label: t`Other, like OpenAI` },
                { value: "anthropic", label: t`Other, like Anthropic` },
              ]}
              onChange={(chosen) => {
                const known = PRESETS.find(({ title }) => title === chosen);
                change(
                  known ? withPreset(draft, known) : { ...draft, provider: chosen, ...(server && { base_url: "" }) },
                );
              }}
            />
          )}
        </Field>
        <Field title={t`Address`} problems={address.problems}>
          {(control) => (
            <TextInput
              {...control}
              placeholder={address.value === undefined ? DEFAULT_BASE_URLS[provider] : "https://example.com/v1"}
              value={textOf(address)}
              // Left out, it would mean the provider's own server, which would then get the key.
              onCommit={(text) => set(address, text)}
            />
          )}
        </Field>
      </div>
      <Field
        title={t`API key`}
        description={t`Kept in .env, never shown again, and sent only to this address's host.`}
        problems={
          losesKey
            ? [
                {
                  path: [],
                  severity: "warning",
                  message: t`The stored key is not sent to another host. Enter one for this host, if it needs one.`,
                },
              ]
            : []
        }
        action={
          isStored && (
            <button type="button" className="text-muted text-sm hover:text-ink" onClick={() => setDropsKey(true)}>
              {t`Use no key`}
            </button>
          )
        }
      >
        {(control) => (
          <SecretInput
            {...control}
            placeholder={
              isStored ? t`Stored in ${secret ?? "signalbox.yaml"}` : server?.isLocal ? t`Usually not needed` : ""
            }
            value={typedKey}
            onText={(text) => {
              test.reset();
              setTypedKey(text);
            }}
          />
        )}
      </Field>
      <Field
        title={t`Model`}
        description={list.data?.length === 0 ? t`The server lists no models.` : t`The server's name for the model.`}
        problems={list.error ? [error(list.error.message)] : model.problems}
      >
        {(control) => (
          <div className="flex gap-2">
            <TextInput {...control} value={textOf(model)} onCommit={(text) => set(model, text || undefined)} />
            {names.length > 0 ? (
              <Select
                aria-label={t`The server's models`}
                className="w-36 shrink-0"
                value=""
                options={[{ value: "", label: t`Choose (${names.length})` }, ...names.map((value) => ({ value }))]}
                onChange={(chosen) => chosen && set(model, chosen)}
              />
            ) : (
              <Button icon={List} className="w-36" disabled={list.isPending} onClick={() => list.mutate()}>
                {list.isPending ? t`Asking…` : t`List models`}
              </Button>
            )}
          </div>
        )}
      </Field>
      <div className="space-y-1">
        <div className="grid grid-cols-2 gap-3">
          <PriceField title={t`Input price`} binding={at(price, "input")} />
          <PriceField title={t`Output price`} binding={at(price, "output")} />
        </div>
        <Help description={t`US dollars a million tokens. Without them, cost shows as unknown.`} />
      </div>
      {!saved && (
        <Field
          title={t`Name in flows`}
          description={
            type === "chat"
              ? t`A step that names no model uses the one called default.`
              : t`Of several, the one called ${type} is used, or else the first.`
          }
          problems={showsProblems ? nameProblems : []}
        >
          {(control) => <TextInput {...control} placeholder="fast" value={name} onCommit={setName} />}
        </Field>
      )}
      {showsMore ? (
        <SchemaFields
          schema={modelSchema}
          binding={binding}
          except={[...MAIN_FIELDS, ...unusedFields.filter((key) => !(key in draft))]}
        />
      ) : (
        <Button look="quiet" icon={ChevronDown} className="-ml-1.5 px-1.5! text-sm" onClick={() => setShowsMore(true)}>
          {t`Limits and more`}
        </Button>
      )}
      <TestResult test={test} />
      <Refused error={save.error} />
    </Dialog>
  );
}
