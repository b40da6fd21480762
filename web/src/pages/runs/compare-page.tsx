import { parseFlowSource } from "@signalbox/shared/language/flow-source";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { compareRuns, isDifferent, pairOf } from "@signalbox/shared/trace/comparison";
import type { RunSummary } from "@signalbox/shared/trace/report";
import { useQuery } from "@tanstack/react-query";
import { GitCompareArrows } from "lucide-react";
import { useMemo, useState } from "react";
import { Link, useSearchParams } from "wouter";
import { useStore } from "zustand";
import { runAddress } from "../../api/addresses.ts";
import { trpc } from "../../api/client.ts";
import { useFollowedRun } from "../../run/run-store.ts";
import { Button, buttonClass } from "../../ui/button.tsx";
import { formatMoment } from "../../ui/format.ts";
import { Checkbox } from "../../ui/forms/field.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { PageHeader } from "../page-header.tsx";
import { COLUMNS, PairRow } from "./pair-row.tsx";

type Found = RunSummary & { text: string };

const ROWS_AT_ONCE = 200;

const useFound = (id: string | null) =>
  useQuery(trpc.runs.get.queryOptions({ id: id ?? "" }, { staleTime: Infinity, enabled: Boolean(id) }));

export function ComparePage() {
  const [query] = useSearchParams();
  const [left, right] = [useFound(query.get("left")), useFound(query.get("right"))];
  const failed = [left, right].find(({ error }) => error);

  function content() {
    if (left.data && right.data) return <Comparison left={left.data} right={right.data} />;
    if (failed) return <Failed title={t`The run could not be loaded`} error={failed.error} onRetry={failed.refetch} />;
    if (left.isEnabled && right.isEnabled) return <Loading />;
    return (
      <Empty icon={GitCompareArrows} title={t`Tick two runs in the list to compare them`}>
        <Link href="/runs" className={buttonClass()}>{t`Go to the runs`}</Link>
      </Empty>
    );
  }

  return (
    <>
      <PageHeader title={t`Two runs compared`} parent={{ title: t`Runs`, href: "/runs" }} />
      {content()}
    </>
  );
}

function useSide(found: Found) {
  const { view, frame, error } = useStore(useFollowedRun(found));
  const definitions = useMemo(() => {
    const flow = parseFlowSource(found.text).value;
    const { steps, layout: _, ...rest } = isObject(flow) ? flow : ({} as Record<string, Json>);
    return {
      flow: rest,
      steps: new Map((Array.isArray(steps) ? steps : []).filter(isObject).map((step) => [String(step.id), step])),
    };
  }, [found.text]);
  return { run: view?.run, frame, error, ...definitions };
}

function Comparison(found: { left: Found; right: Found }) {
  const [left, right] = [useSide(found.left), useSide(found.right)];
  const [onlyDifferent, setOnlyDifferent] = useState(false);
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  // biome-ignore lint/correctness/useExhaustiveDependencies: the traces change in place, and `frame` says when
  const pairs = useMemo(
    () => (left.run && right.run ? compareRuns(left.run, right.run) : []),
    [left.run, right.run, left.frame, right.frame],
  );
  const error = left.error ?? right.error;
  if (error) return <Failed title={t`The run could not be loaded`} error={error} onRetry={() => location.reload()} />;
  if (!left.run || !right.run) return <Loading />;
  const different = pairs.filter(isDifferent);
  const shown = onlyDifferent ? different : pairs;
  const first = different[0]?.left ?? different[0]?.right;
  return (
    <div className="min-h-0 flex-1 overflow-y-auto">
      <div className="flex items-center justify-between gap-4 border-b px-4 py-2.5">
        <p role="status">
          {first
            ? t`The runs first differ at ${first.span.name}.`
            : t`Every step had the same input and the same output.`}
        </p>
        <Checkbox title={t`Only the steps that differ`} checked={onlyDifferent} onChange={setOnlyDifferent} />
      </div>
      <div className={`${COLUMNS} caption sticky top-0 z-10 h-8 border-b bg-canvas`}>
        <span className="pl-5">{t`Steps`}</span>
        <RunName sign="−" run={found.left} />
        <RunName sign="+" run={found.right} />
        <span>{t`What differs`}</span>
      </div>
      <PairRow
        pair={pairOf("run", left.run.root, right.run.root)}
        title={t`The whole run`}
        definitions={[left.flow, right.flow]}
      />
      {shown.slice(0, limit).map((pair) => {
        const { name, pass } = (pair.left ?? pair.right)?.span ?? { name: "" };
        return (
          <PairRow
            key={pair.key}
            pair={pair}
            title={pass ? t`${name}, pass ${pass.join(" › ")}` : name}
            definitions={[left.steps.get(name), right.steps.get(name)]}
            isFirstDifference={pair === different[0]}
          />
        );
      })}
      {shown.length > limit && (
        <div className="p-4 text-center">
          <Button onClick={() => setLimit(limit * 2)}>{t`Show more`}</Button>
        </div>
      )}
    </div>
  );
}

function RunName({ sign, run }: { sign: string; run: RunSummary }) {
  return (
    <Link href={runAddress(run.run_id)} className="flex gap-1 hover:text-ink">
      <code className={sign === "+" ? "text-good" : "text-bad"}>{sign}</code>
      <span className="truncate">{run.flow}</span>
      <span className="shrink-0">· {formatMoment(run.started_at)}</span>
    </Link>
  );
}
