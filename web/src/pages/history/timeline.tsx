import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { CloudUpload, FilePen, FileText, MousePointer2, RotateCcw } from "lucide-react";
import { formatMoment } from "../../ui/format.ts";
import { type Point, titleOf } from "./points.ts";

const SOURCES = {
  designer: { icon: MousePointer2, words: t`In the designer` },
  disk: { icon: FilePen, words: t`On disk` },
  restore: { icon: RotateCcw, words: t`Restored` },
};

function detailsOf({ edit, version }: Point): (string | false | null)[] {
  if (edit) return [SOURCES[edit.source].words, edit.saves > 1 && t`${edit.saves} saves`, edit.edited_by];
  return version ? [formatMoment(version.published_at), version.published_by] : [];
}

export const LiveMark = () => (
  <span className="shrink-0 rounded-full border border-good/40 px-1.5 font-medium text-good text-xs">{t`Live`}</span>
);

export function Timeline({ points, shown, onShow }: { points: Point[]; shown: Point; onShow(point: Point): void }) {
  return (
    <ol aria-label={t`History`} className="w-68 shrink-0 space-y-px overflow-y-auto border-r p-2">
      {points.map((point) => {
        const { id, edit, version } = point;
        const Icon = edit ? SOURCES[edit.source].icon : version ? CloudUpload : FileText;
        return (
          <li key={id}>
            <button
              type="button"
              data-point={edit?.source ?? id}
              aria-current={point === shown}
              onClick={() => onShow(point)}
              className="flex w-full gap-2.5 rounded-md px-2 py-1.5 text-left hover:bg-sunken aria-[current=true]:bg-accent-soft"
            >
              <Icon size={14} className={clsx("mt-[3px]", version ? "text-accent" : "text-muted")} />
              <span className="min-w-0 flex-1">
                <span className={clsx("flex items-center gap-2", !edit && "font-medium")}>
                  {titleOf(point)}
                  {version?.live && <LiveMark />}
                </span>
                {version?.note && <span className="wrap-anywhere line-clamp-2 text-sm">{version.note}</span>}
                <span className="block truncate text-muted text-sm">
                  {detailsOf(point).filter(Boolean).join(" · ")}
                </span>
              </span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
