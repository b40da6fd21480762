import type { JsonObject } from "@signalbox/shared/language/json";
import { defaultModel, modelAddress } from "@signalbox/shared/language/model-settings";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { Pencil, PlugZap, Plus, Sparkles } from "lucide-react";
import { useState } from "react";
import { canEdit } from "../../api/caller.ts";
import { client } from "../../api/client.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { TestResult } from "./connection-test.tsx";
import { ModelDialog, TYPE_TITLES } from "./model-dialog.tsx";
import { Group, RemoveButton, Row, Tag } from "./parts.tsx";
import { PRESETS, type Preset } from "./presets.ts";
import type { SavedModel } from "./use-settings.ts";

function priceWords({ price }: SavedModel["settings"]): string {
  if (!price) return t`Price unknown`;
  return price.input + price.output === 0 ? t`Free` : t`$${price.input} in, $${price.output} out per million tokens`;
}

function ModelRow({ saved, isDefault, onEdit }: { saved: SavedModel; isDefault: boolean; onEdit(): void }) {
  const { name, settings, missing_secrets } = saved;
  const test = useMutation({
    mutationFn: () => client.settings.testModel.mutate({ name, model: settings as JsonObject }),
  });
  return (
    <Row
      icon={Sparkles}
      name={name}
      tags={
        <>
          {settings.type && settings.type !== "chat" && <Tag>{TYPE_TITLES[settings.type]}</Tag>}
          {isDefault && name !== "default" && <Tag>{t`Default`}</Tag>}
          {missing_secrets.length > 0 && <Tag warns>{t`Needs ${missing_secrets.join(", ")}`}</Tag>}
        </>
      }
      details={[settings.model, new URL(modelAddress(settings)).host, priceWords(settings)].join(" · ")}
      note={!test.isIdle && <TestResult test={test} />}
    >
      <Button look="quiet" icon={PlugZap} disabled={test.isPending} onClick={() => test.mutate()}>
        {t`Test connection`}
      </Button>
      <IconButton
        icon={Pencil}
        label={t`Edit ${name}`}
        onClick={() => {
          test.reset();
          onEdit();
        }}
      />
      <RemoveButton
        name={name}
        consequence={t`Steps that use it will fail. Its key is erased, unless something else is bound to it.`}
        remove={() => client.settings.removeModel.mutate({ name })}
      />
    </Row>
  );
}

export function Models({ models }: { models: SavedModel[] }) {
  const [editing, setEditing] = useState<{ saved?: SavedModel; preset?: Preset }>();
  const chatModels = models.filter(({ settings }) => (settings.type ?? "chat") === "chat");
  const chosen = defaultModel(chatModels.map(({ name }) => name));
  return (
    <>
      <Group
        title={t`Models`}
        text={
          chatModels.length > 0 && !chosen
            ? t`None is called default, so each step must name its model.`
            : t`The language models that steps can ask.`
        }
        action={
          <Button look="primary" icon={Plus} onClick={() => setEditing({ preset: PRESETS[0] })}>
            {t`Add model`}
          </Button>
        }
        empty={
          !canEdit() ? (
            t`There is no model yet.`
          ) : (
            <>
              <p>{t`There is no model yet. Where does yours run?`}</p>
              <div className="mt-3 flex flex-wrap justify-center gap-2 text-ink">
                {PRESETS.map((preset) => (
                  <Button key={preset.title} onClick={() => setEditing({ preset })}>
                    {preset.title}
                  </Button>
                ))}
              </div>
            </>
          )
        }
        rows={models.map((saved) => (
          <ModelRow
            key={saved.name}
            saved={saved}
            isDefault={saved.name === chosen}
            onEdit={() => setEditing({ saved })}
          />
        ))}
      />
      {editing && <ModelDialog {...editing} models={models} onClose={() => setEditing(undefined)} />}
    </>
  );
}
