import { type CheckedClaim, type Quotable, VERDICTS, type Verdict } from "@signalbox/shared/language/citations";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { CircleCheck, CircleDashed, CircleX, type LucideIcon, Unlink } from "lucide-react";
import { retold } from "../../locales/retold.ts";
import { Cited } from "./cited.tsx";

const LOOKS: Record<Verdict, { title: string; counted(count: number): string; icon: LucideIcon; tone: string }> = {
  supported: { title: t`Supported`, counted: (count) => t`${count} supported`, icon: CircleCheck, tone: "text-good" },
  unsupported: { title: t`Unsupported`, counted: (count) => t`${count} unsupported`, icon: CircleX, tone: "text-bad" },
  uncited: { title: t`Uncited`, counted: (count) => t`${count} uncited`, icon: Unlink, tone: "text-warn" },
  not_checked: {
    title: t`Not checked`,
    counted: (count) => t`${count} not checked`,
    icon: CircleDashed,
    tone: "text-muted",
  },
};

function ClaimRow({ claim, passages }: { claim: CheckedClaim; passages: Quotable[] }) {
  const { title, icon: Icon, tone } = LOOKS[claim.verdict];
  return (
    <li data-verdict={claim.verdict} className="flex gap-1.5">
      <Icon size={14} className={clsx("mt-0.5", tone)} />
      <Cited passages={passages}>
        {(chips) => (
          <div className="wrap-anywhere">
            <p>
              {claim.text}
              {chips(claim.citations)}
            </p>
            <p className="text-muted text-xs">
              <span className={clsx("font-medium", tone)}>{title}</span>
              {" · "}
              {claim.by === "model" ? t`The model says: ${claim.reason}` : retold(claim.reason)}
            </p>
          </div>
        )}
      </Cited>
    </li>
  );
}

export function Claims({ claims, passages, score }: { claims: CheckedClaim[]; passages: Quotable[]; score?: number }) {
  const counts = VERDICTS.map((verdict) => ({
    ...LOOKS[verdict],
    count: claims.filter((claim) => claim.verdict === verdict).length,
  })).filter(({ count }) => count > 0);
  return (
    <div className="space-y-2.5 text-sm">
      <p className="flex flex-wrap gap-x-2.5 rounded-md bg-sunken px-2.5 py-1.5 tabular-nums">
        {score !== undefined && <span className="font-medium">{t`Score ${score}`}</span>}
        {counts.map(({ title, counted, tone, count }) => (
          <span key={title} className={tone}>
            {counted(count)}
          </span>
        ))}
        {claims.length === 0 && <span className="text-muted">{t`The answer makes no claim.`}</span>}
      </p>
      <ul aria-label={t`Claims`} className="space-y-2.5">
        {claims.map((claim, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: an answer may say the same twice
          <ClaimRow key={index} claim={claim} passages={passages} />
        ))}
      </ul>
    </div>
  );
}
