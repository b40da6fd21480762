import { cronFault, Ticks } from "@signalbox/shared/language/cron";
import { DEFAULT_ZONE, zoneFault } from "@signalbox/shared/language/time-zone";
import { triggerSchema } from "@signalbox/shared/language/triggers";
import { t } from "@signalbox/shared/language/words";
import { useEffect, useMemo, useState } from "react";
import { language } from "../../locales/language.ts";
import { formatMoment } from "../../ui/format.ts";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { Field } from "../../ui/forms/field.tsx";
import { showPlain } from "../../ui/forms/inline-value.ts";
import { Select, TextInput } from "../../ui/forms/inputs.tsx";
import { SchemaFields } from "../inspector/schema-fields.tsx";

const TIMES_SHOWN = 3;
const LONGEST_REST_MS = 3_600_000;

export function ScheduleFields({ binding }: { binding: Binding }) {
  const [cron, timezone, missed] = [at(binding, "cron"), at(binding, "timezone"), at(binding, "missed")];
  const zones = useMemo(
    () => [{ value: "", label: DEFAULT_ZONE }, ...Intl.supportedValuesOf("timeZone").map((value) => ({ value }))],
    [],
  );
  return (
    <>
      <Field title={t`Cron expression`} description={t`Minute, hour, day, month and weekday.`} problems={cron.problems}>
        {(control) => (
          <TextInput {...control} mono value={showPlain(cron.value)} onCommit={(text) => set(cron, text)} />
        )}
      </Field>
      <Field title={t`Time zone`} problems={timezone.problems}>
        {(control) => (
          <Select
            {...control}
            value={showPlain(timezone.value)}
            options={zones}
            onChange={(zone) => set(timezone, zone || undefined)}
          />
        )}
      </Field>
      <NextTimes cron={showPlain(cron.value)} timeZone={showPlain(timezone.value) || DEFAULT_ZONE} />
      <SchemaFields schema={triggerSchema} binding={binding} except={["cron", "timezone", "missed", "webhook"]} />
      <Field title={t`Missed ticks`} description={t`Those that pass while no server is up.`} problems={missed.problems}>
        {(control) => (
          <Select
            {...control}
            value={showPlain(missed.value) || "latest"}
            options={[
              { value: "latest", label: t`Run the latest, once` },
              { value: "skip", label: t`Skip them all` },
            ]}
            onChange={(rule) => set(missed, rule === "latest" ? undefined : rule)}
          />
        )}
      </Field>
    </>
  );
}

function NextTimes({ cron, timeZone }: { cron: string; timeZone: string }) {
  const [now, setNow] = useState(Date.now);
  const times = useMemo(
    () =>
      cronFault(cron) || zoneFault(timeZone)
        ? undefined
        : new Ticks(cron, timeZone).next(TIMES_SHOWN, Math.max(now, Date.now())),
    [cron, timeZone, now],
  );
  useEffect(() => {
    if (times?.[0] === undefined) return;
    const timer = setTimeout(() => setNow(Date.now()), Math.min(times[0] - Date.now(), LONGEST_REST_MS));
    return () => clearTimeout(timer);
  }, [times]);
  if (!times) return null;
  const day = new Intl.DateTimeFormat(language, {
    timeZone,
    weekday: "short",
    year: "numeric",
    month: "short",
    day: "numeric",
  });
  const clock = new Intl.DateTimeFormat(language, {
    timeZone,
    hourCycle: "h23",
    hour: "2-digit",
    minute: "2-digit",
    second: times.some((time) => time % 60_000 !== 0) ? "2-digit" : undefined,
    timeZoneName: "short",
  });
  return (
    <div className="space-y-1 rounded-md bg-sunken px-2.5 py-2 text-sm">
      <h4 className="caption">{t`Next times`}</h4>
      {times.length === 0 && <p className="text-muted">{t`All of its times have passed.`}</p>}
      <ol aria-label={t`Next times`} className="tabular-nums">
        {times.map((time) => (
          <li key={time} title={t`On your clock: ${formatMoment(time)}`} className="flex justify-between gap-2">
            <span>{day.format(time)}</span>
            <time dateTime={new Date(time).toISOString()}>{clock.format(time)}</time>
          </li>
        ))}
      </ol>
    </div>
  );
}
