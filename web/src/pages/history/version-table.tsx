import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { Undo2 } from "lucide-react";
import { Link } from "wouter";
import { historyAddress, runAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import type { Outputs } from "../../api/client.ts";
import { useRollBack } from "../../editor/publishing/publications.ts";
import { language } from "../../locales/language.ts";
import { dollars, tokenCount } from "../../run/usage.ts";
import { Button } from "../../ui/button.tsx";
import { formatAgo, formatElapsed, formatMoment } from "../../ui/format.ts";
import { LiveMark } from "./timeline.tsx";

type Row = Outputs["publications"]["figures"]["items"][number];
type Figures = Row["figures"];

const percent = new Intl.NumberFormat(language, { style: "percent", maximumFractionDigits: 1 });

const usageOf = ({ per_run }: Figures) => ({
  input_tokens: Math.round(per_run?.tokens ?? 0),
  output_tokens: 0,
  usd: per_run?.usd ?? null,
  estimated: per_run?.estimated || undefined,
});

interface Measure {
  title: string;
  value(figures: Figures): number | null;
  words(value: number, figures: Figures): string;
  /** In place of a value that there is not. */
  lacking?(figures: Figures): string | null;
  isShare?: boolean;
}

const MEASURES: Measure[] = [
  {
    title: t`Errors`,
    value: ({ runs, failed }) => (runs > 0 ? failed / runs : null),
    words: (share) => percent.format(share),
    isShare: true,
  },
  { title: t`Median time`, value: (figures) => figures.p50_ms, words: formatElapsed },
  { title: t`95th percentile`, value: (figures) => figures.p95_ms, words: formatElapsed },
  {
    title: t`Tokens a run`,
    value: ({ per_run }) => per_run?.tokens ?? null,
    words: (_, figures) => tokenCount(usageOf(figures)),
  },
  {
    title: t`Cost a run`,
    value: ({ per_run }) => per_run?.usd ?? null,
    words: (_, figures) => dollars(usageOf(figures)) ?? "",
    lacking: ({ per_run }) => per_run && t`cost unknown`,
  },
];

/** A full bar is the column's largest value, or for a share the whole. */
function Measured({
  measure: { value, words, lacking, isShare },
  figures,
  all,
}: {
  measure: Measure;
  figures: Figures;
  all: Row[];
}) {
  const own = value(figures);
  if (own === null) return <td className="text-muted">{lacking?.(figures) ?? "–"}</td>;
  const most = isShare ? 1 : Math.max(...all.map((row) => value(row.figures) ?? 0));
  return (
    <td className="tabular-nums">
      {words(own, figures)}
      <div aria-hidden className="mt-1.5 h-1 w-16 rounded-full bg-line">
        <div
          className={clsx("h-full rounded-full", isShare ? "bg-bad" : "bg-track")}
          style={{ width: `${most > 0 ? (100 * own) / most : 0}%` }}
        />
      </div>
    </td>
  );
}

export function VersionTable({ versions, live }: { versions: Row[]; live: number | undefined }) {
  const rollBack = useRollBack();
  return (
    <table
      aria-label={t`Versions`}
      className="w-full table-fixed text-left [&_td]:px-2.5 [&_td]:py-2.5 [&_td]:align-top [&_th]:px-2.5 [&_th]:font-medium"
    >
      <thead className="caption sticky top-0 z-20 h-8 bg-canvas shadow-[0_1px_var(--color-line)]">
        <tr>
          <th className="pl-4!">{t`Version`}</th>
          <th className="w-16">{t`Runs`}</th>
          {MEASURES.map(({ title }) => (
            <th key={title} className="w-27 whitespace-nowrap">
              {title}
            </th>
          ))}
          <th className="w-[16%]">{t`Commonest errors`}</th>
          <th className="w-32">
            <span className="sr-only">{t`Actions`}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        {versions.map(({ flow, version, note, published_at, published_by, tests_passed, figures }) => {
          const isEarlier = live !== undefined && version < live;
          const tests =
            tests_passed === 0 ? t`no tests` : tests_passed === 1 ? t`1 test passed` : t`${tests_passed} tests passed`;
          return (
            <tr key={version} data-version={version} className="border-b">
              <td className="pl-4!">
                <p className="flex items-center gap-2">
                  <Link href={`${historyAddress(flow)}?at=v${version}`} className="font-medium hover:underline">
                    {t`Version ${version}`}
                  </Link>
                  {version === live && <LiveMark />}
                </p>
                {note && <p className="wrap-anywhere line-clamp-2 text-sm">{note}</p>}
                <p title={formatMoment(published_at)} className="truncate text-muted text-sm">
                  {[formatAgo(published_at), published_by, tests].filter(Boolean).join(" · ")}
                </p>
              </td>
              <td className="tabular-nums">{figures.runs.toLocaleString(language)}</td>
              {MEASURES.map((measure) => (
                <Measured key={measure.title} measure={measure} figures={figures} all={versions} />
              ))}
              <td className="text-sm leading-5">
                {figures.errors.map(({ code, step, runs, run_id }) => (
                  <Link
                    key={`${code} ${step}`}
                    href={runAddress(run_id)}
                    className="flex min-h-6 gap-1.5 hover:underline"
                  >
                    <span className="text-muted tabular-nums">{runs}×</span>
                    <span className="truncate">{step === null ? code : t`${code} at ${step}`}</span>
                  </Link>
                ))}
              </td>
              <td className="text-right">
                {canEdit() && version !== live && (
                  <Button
                    icon={isEarlier ? Undo2 : undefined}
                    title={t`Callers get version ${version} at once. The file is not changed.`}
                    disabled={rollBack.isPending}
                    onClick={() => rollBack.mutate({ name: flow, version })}
                  >
                    {isEarlier ? t`Roll back` : t`Make live`}
                  </Button>
                )}
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
