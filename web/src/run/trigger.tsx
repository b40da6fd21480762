import type { Triggered } from "@signalbox/shared/language/triggers";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { CalendarClock, Webhook } from "lucide-react";
import { formatMoment } from "../ui/format.ts";
import { Facts, Section } from "../ui/section.tsx";

export const TRIGGER_ICONS = { cron: CalendarClock, webhook: Webhook };

function titleOf(trigger: Triggered): string {
  if (trigger.type === "cron") return trigger.missed ? t`Missed tick` : t`Schedule`;
  return trigger.name === undefined ? t`Webhook` : t`Webhook ${trigger.name}`;
}

/** What started a run, in a word. */
export function TriggerChip({ trigger, className }: { trigger: Triggered; className?: string }) {
  const Icon = TRIGGER_ICONS[trigger.type];
  return (
    <span
      data-trigger={trigger.type}
      className={clsx(
        "inline-flex items-center gap-1 whitespace-nowrap rounded-full bg-sunken px-2 text-muted text-xs leading-5",
        className,
      )}
    >
      <Icon size={11} />
      {titleOf(trigger)}
    </span>
  );
}

export function TriggerFacts({ trigger }: { trigger: Triggered | undefined }) {
  if (!trigger) return null;
  const code = (text: string | undefined) => text && <code>{text}</code>;
  return (
    <Section title={t`Started by`} action={<TriggerChip trigger={trigger} />}>
      {trigger.type === "cron" ? (
        <>
          <Facts
            facts={[
              [t`Cron expression`, code(trigger.cron)],
              [t`Time zone`, trigger.timezone],
              [t`Due at`, formatMoment(trigger.tick)],
            ]}
          />
          {trigger.missed && <p className="text-muted text-sm">{t`No server could start it then, so it ran late.`}</p>}
        </>
      ) : (
        trigger.delivery_id && <Facts facts={[[t`Delivery id`, code(trigger.delivery_id)]]} />
      )}
    </Section>
  );
}
