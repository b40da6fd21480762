import { excerpt } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import type { UseMutationResult } from "@tanstack/react-query";
import { CircleCheck, LoaderCircle } from "lucide-react";
import type { Outputs } from "../../api/client.ts";
import { formatElapsed } from "../../ui/format.ts";
import { Refused, reveal } from "../../ui/states.tsx";

export function TestResult({ test }: { test: UseMutationResult<Outputs["settings"]["testModel"], Error, void> }) {
  const { data, error, isPending } = test;
  if (!data && !isPending) return <Refused error={error} />;
  return (
    <p
      key={test.status}
      role="status"
      ref={reveal}
      className="wrap-anywhere flex gap-2 rounded-md bg-sunken px-2.5 py-2 text-sm"
    >
      {data ? (
        <CircleCheck size={14} className="mt-0.5 text-good" />
      ) : (
        <LoaderCircle size={14} className="mt-0.5 text-muted motion-safe:animate-spin" />
      )}
      {data
        ? t`It answered in ${formatElapsed(data.duration_ms)}: ${excerpt(data.reply, 120)}`
        : t`Asking the model for a few words…`}
    </p>
  );
}
