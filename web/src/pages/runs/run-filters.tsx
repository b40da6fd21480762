import { t } from "@signalbox/shared/language/words";
import { RUN_STATUSES } from "@signalbox/shared/trace/report";
import { useEffect, useMemo, useState } from "react";
import { useSearchParams } from "wouter";
import { replaceQuery } from "../../api/addresses.ts";
import { useCatalog } from "../../api/changes.ts";
import { STATUSES } from "../../run/status.tsx";
import { Select } from "../../ui/forms/inputs.tsx";
import { SearchBox } from "../../ui/search-box.tsx";

const STATUS_OPTIONS = [
  { value: "", label: t`Any status` },
  ...RUN_STATUSES.map((value) => ({ value, label: STATUSES[value].title })),
];

const PERIODS = [
  { value: "", label: t`Any time` },
  { value: "hour", label: t`The last hour`, hours: 1 },
  { value: "day", label: t`The last 24 hours`, hours: 24 },
  { value: "week", label: t`The last 7 days`, hours: 168 },
  { value: "range", label: t`Between…` },
];

const TYPING_MS = 200;
const LONGEST_TEXT = 200;

function isoTime(time: string | null): string | undefined {
  const date = new Date(time ?? "");
  return date.getFullYear() > 0 && date.getFullYear() < 10_000 ? date.toISOString() : undefined;
}

/** As a datetime-local field spells it. */
function localTime(time: string | undefined): string {
  if (!time) return "";
  return new Date(Date.parse(time) - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** The filter that the address holds. */
export function useRunFilter() {
  const [query] = useSearchParams();
  const hours = PERIODS.find(({ value }) => value === query.get("time"))?.hours;
  const recently = useMemo(() => hours && new Date(Date.now() - hours * 3_600_000).toISOString(), [hours]);
  return {
    flow: query.get("flow") || undefined,
    status: RUN_STATUSES.find((each) => each === query.get("status")),
    since: recently || isoTime(query.get("since")),
    until: isoTime(query.get("until")),
    text: query.get("text")?.trim().slice(0, LONGEST_TEXT) || undefined,
  };
}

export function RunFilters() {
  const [query] = useSearchParams();
  const { flow = "", status = "", since, until } = useRunFilter();
  const flows = [{ value: "", label: t`All flows` }, ...(useCatalog()?.flows ?? []).map((value) => ({ value }))];
  const period = query.get("time") ?? (since || until ? "range" : "");
  const asked = query.get("text") ?? "";
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => {
      replaceQuery({ text: typed || undefined });
      setTyped(undefined);
    }, TYPING_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  const timeField = (key: string, label: string, time: string | undefined) => (
    <input
      type="datetime-local"
      aria-label={label}
      title={label}
      defaultValue={localTime(time)}
      onChange={({ target }) => replaceQuery({ [key]: isoTime(target.value) })}
      className="control w-52"
    />
  );
  return (
    <search className="flex shrink-0 flex-wrap items-center gap-2 border-b px-4 py-2">
      <div className="flex w-56">
        <SearchBox label={t`Input, output, error or id`} value={typed ?? asked} onChange={setTyped} />
      </div>
      <Select
        aria-label={t`Flow`}
        className="w-40"
        value={flow}
        options={flows}
        onChange={(value) => replaceQuery({ flow: value || undefined })}
      />
      <Select
        aria-label={t`Status`}
        className="w-32"
        value={status}
        options={STATUS_OPTIONS}
        onChange={(value) => replaceQuery({ status: value || undefined })}
      />
      <Select
        aria-label={t`Started`}
        className="w-38"
        value={period}
        options={PERIODS}
        onChange={(value) => replaceQuery({ time: value || undefined, since: undefined, until: undefined })}
      />
      {period === "range" && (
        <>
          {timeField("since", t`Started from`, since)}
          <span aria-hidden className="text-muted">
            –
          </span>
          {timeField("until", t`Started before`, until)}
        </>
      )}
    </search>
  );
}
