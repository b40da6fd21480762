import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { zoneFault } from "@signalbox/shared/language/time-zone";
import { t } from "@signalbox/shared/language/words";
import { Plus, Trash2 } from "lucide-react";
import { useCatalog } from "../../api/changes.ts";
import { TRIGGER_ICONS } from "../../run/trigger.tsx";
import { Button, IconButton, SMALL_BUTTON } from "../../ui/button.tsx";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Help } from "../../ui/forms/field.tsx";
import { Section } from "../../ui/section.tsx";
import { useBoard } from "../canvas/board.ts";
import { useDocument } from "../document/document.ts";
import { freeName } from "../document/secret-move.ts";
import { triggerBox, triggersIn } from "../graph/trigger-box.ts";
import { liveWords, useFlowName, usePublishedTriggers } from "./published.ts";
import { ScheduleFields } from "./schedule-fields.tsx";
import { useShowTriggers } from "./show.ts";
import { WebhookFields } from "./webhook-fields.tsx";

function newSchedule(): Json {
  const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  return { cron: "0 9 * * MON-FRI", ...(timezone !== "UTC" && !zoneFault(timezone) && { timezone }) };
}

function newWebhook(flow: string, triggers: JsonObject[], secrets: string[]): Json {
  const taken = triggers.flatMap(({ webhook }) => (isObject(webhook) ? [webhook.name] : []));
  let name: string | undefined;
  for (let number = 2; taken.includes(name); number++) name = `hook_${number}`;
  const secret = `{{ secrets.${freeName([flow, name ?? "webhook"], secrets)} }}`;
  return { webhook: { secret, ...(name && { name }) } };
}

/** The flow's schedules and webhooks. */
export function TriggerSections({ binding }: { binding: Binding }) {
  const [flow, published, catalog, show] = [useFlowName(), usePublishedTriggers(), useCatalog(), useShowTriggers()];
  const readOnly = useDocument((state) => state.readOnly);
  const board = useBoard();
  const triggers = triggersIn({ triggers: binding.value ?? null });
  function add(trigger: Json) {
    set(binding, [...(Array.isArray(binding.value) ? binding.value : []), trigger]);
    show(triggers.length);
    if (board.element()) board.reveal(triggerBox(board.graph()));
  }
  function standing(): string {
    if (!published?.version) return t`They start the flow once it is published.`;
    const isSame = published.triggers.length === triggers.length && triggers.every(published.has);
    if (!isSame) return t`Version ${published.version} has other triggers, which hold until you publish again.`;
    return triggers.length > 0
      ? t`They start the published version, ${published.version}.`
      : t`They start the flow once it is published.`;
  }
  return (
    <div data-trigger-form="all" tabIndex={-1} className="scroll-mt-10 outline-none">
      <Section title={t`Triggers`}>
        <Help description={standing()} problems={binding.problems.filter(({ path }) => path.length === 0)} />
        {triggers.map((trigger, index) => (
          <TriggerCard
            // biome-ignore lint/suspicious/noArrayIndexKey: triggers have no other identity
            key={index}
            index={index}
            binding={at(binding, index)}
            isLive={published?.has(trigger)}
          />
        ))}
        {!readOnly && (
          <div className="-ml-1.5 flex flex-wrap gap-1">
            <Button look="quiet" icon={Plus} className={SMALL_BUTTON} onClick={() => add(newSchedule())}>
              {t`Add a schedule`}
            </Button>
            <Button
              look="quiet"
              icon={Plus}
              className={SMALL_BUTTON}
              onClick={() => add(newWebhook(flow, triggers, catalog?.secrets ?? []))}
            >
              {t`Add a webhook`}
            </Button>
          </div>
        )}
      </Section>
    </div>
  );
}

function TriggerCard({ index, binding, isLive }: { index: number; binding: Binding; isLive: boolean | undefined }) {
  const readOnly = useDocument((state) => state.readOnly);
  const isWebhook = at(binding, "webhook").value !== undefined;
  const [Icon, title] = isWebhook ? [TRIGGER_ICONS.webhook, t`Webhook`] : [TRIGGER_ICONS.cron, t`Schedule`];
  return (
    <fieldset
      aria-label={title}
      data-trigger-form={index}
      tabIndex={-1}
      className="min-w-0 scroll-mt-12 space-y-3 rounded-lg border p-2.5 pt-1.5 outline-none"
    >
      <div className="flex h-6 items-center gap-1.5 text-sm">
        <Icon size={14} className="text-muted" />
        <span className="flex-1 font-semibold">{title}</span>
        {isLive !== undefined && (
          <span className="flex items-center gap-1.5 rounded-full bg-sunken px-2 text-muted text-xs leading-5">
            {isLive && <span className="size-1.5 rounded-full bg-good" />}
            {liveWords(isLive)}
          </span>
        )}
        {!readOnly && (
          <IconButton
            small
            icon={Trash2}
            className="-mr-1"
            label={isWebhook ? t`Delete the webhook` : t`Delete the schedule`}
            onClick={() => set(binding, undefined)}
          />
        )}
      </div>
      {isWebhook ? (
        <>
          <Help problems={binding.problems.filter(({ path }) => path[0] !== "webhook")} />
          <WebhookFields binding={at(binding, "webhook")} />
        </>
      ) : (
        <ScheduleFields binding={binding} />
      )}
    </fieldset>
  );
}
