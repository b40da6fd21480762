import { RUN_ERROR_CODES } from "@signalbox/shared/language/errors";
import { t } from "@signalbox/shared/language/words";
import type { DeadLetter } from "@signalbox/shared/trace/dead-letter";
import { useId } from "react";
import { replaceQuery } from "../../api/addresses.ts";
import { Button } from "../../ui/button.tsx";
import { Select } from "../../ui/forms/inputs.tsx";
import { useDraft } from "../../ui/forms/use-draft.ts";
import { useLetterFilter } from "./letters.ts";

const REASONS = [{ value: "", label: t`Any reason` }, ...RUN_ERROR_CODES.map((value) => ({ value }))];

/** `letters` are those on show, whose values are suggested. */
export function LetterFilters({ letters }: { letters: DeadLetter[] }) {
  const filter = useLetterFilter();
  return (
    <search className="flex shrink-0 items-center gap-2 border-b px-4 py-2">
      <Select
        aria-label={t`Reason`}
        className="w-40"
        value={filter.reason ?? ""}
        options={REASONS}
        onChange={(value) => replaceQuery({ reason: value || undefined })}
      />
      <ExactField name="topic" label={t`Topic`} known={letters.map(({ message }) => message.topic)} />
      <ExactField name="to" label={t`Target`} known={letters.map(({ to }) => to)} />
      <ExactField name="trace_id" label={t`Trace id`} known={[]} />
      {Object.values(filter).some(Boolean) && (
        <Button
          look="quiet"
          onClick={() => replaceQuery({ reason: undefined, topic: undefined, to: undefined, trace_id: undefined })}
        >
          {t`Clear the filter`}
        </Button>
      )}
    </search>
  );
}

interface ExactFieldProps {
  name: "topic" | "to" | "trace_id";
  label: string;
  known: (string | null)[];
}

/** A half-typed name matches nothing, so it filters on Enter, on leaving, or once it is a known one. */
function ExactField({ name, label, known }: ExactFieldProps) {
  const list = useId();
  const onCommit = (text: string) => replaceQuery({ [name]: text.trim() || undefined });
  const draft = useDraft({ value: useLetterFilter()[name] ?? "", onCommit, whenDone: true });
  return (
    <>
      <input
        {...draft}
        list={list}
        aria-label={label}
        placeholder={label}
        className="control w-44"
        onChange={(event) => {
          draft.onChange(event);
          if (["", ...known].includes(event.target.value)) onCommit(event.target.value);
        }}
      />
      <datalist id={list}>{[...new Set(known)].map((value) => value && <option key={value} value={value} />)}</datalist>
    </>
  );
}
