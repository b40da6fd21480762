import { asText } from "@signalbox/shared/kinds/kind";
import { findMarkers, type Quotable } from "@signalbox/shared/language/citations";
import type { Json, JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { Fragment, type ReactNode, useMemo, useState } from "react";
import { retold } from "../../locales/retold.ts";
import { Button } from "../../ui/button.tsx";
import { CopyButton } from "../../ui/copy-button.tsx";
import { Facts } from "../../ui/section.tsx";
import { Segments } from "../../ui/segments.tsx";
import { Notice } from "../../ui/states.tsx";
import { Cited } from "./cited.tsx";
import { Claims } from "./claims.tsx";
import type { Evidence } from "./evidence.ts";
import { PassageCard } from "./passage-card.tsx";

const PASSAGES_AT_ONCE = 5;

function Answer({ text, passages }: { text: string; passages: Quotable[] }) {
  const markers = useMemo(() => findMarkers(text, passages), [text, passages]);
  return (
    <Cited passages={passages}>
      {(chips) => (
        <p className="wrap-anywhere whitespace-pre-wrap text-sm">
          {markers.map(({ start, citations }, index) => (
            <Fragment key={start}>
              {text.slice(markers[index - 1]?.end ?? 0, start).replace(/ $/, "")}
              {chips(citations)}
            </Fragment>
          ))}
          {text.slice(markers.at(-1)?.end ?? 0)}
        </p>
      )}
    </Cited>
  );
}

function PassageList({ passages, after = 0 }: { passages: JsonObject[]; after?: number }) {
  const [limit, setLimit] = useState(PASSAGES_AT_ONCE);
  return (
    <div className="space-y-1.5">
      {passages.slice(0, limit).map((passage, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: a passage is cited by its place
        <PassageCard key={index} passage={passage} number={after + index + 1} />
      ))}
      {passages.length > limit && (
        <Button onClick={() => setLimit(limit * 6)}>{t`Show more (${passages.length - limit} left)`}</Button>
      )}
    </div>
  );
}

function Folded({ summary, children }: { summary: string; children: ReactNode }) {
  return (
    <details className="text-sm">
      <summary className="cursor-pointer text-muted">{summary}</summary>
      <div className="mt-1.5">{children}</div>
    </details>
  );
}

function Reading({ passages, isBorrowed, answer, claims, score, dropped, failed, facts }: Evidence) {
  return (
    <>
      {facts.length > 0 && <Facts facts={facts} />}
      {failed.map((failure) => (
        <Notice key={asText(failure)} severity="warning">
          <span className="font-medium">{asText(failure.source)}</span> · {retold(asText(failure.message))}
        </Notice>
      ))}
      {claims ? (
        <Claims claims={claims} passages={passages} score={score} />
      ) : (
        answer !== undefined && <Answer text={answer} passages={passages} />
      )}
      {answer === undefined && passages.length === 0 && <p className="text-muted text-sm">{t`No passages.`}</p>}
      {answer === undefined && <PassageList passages={passages} />}
      {answer !== undefined && !isBorrowed && passages.length > 0 && (
        <Folded summary={t`Passages (${passages.length})`}>
          <PassageList passages={passages} />
        </Folded>
      )}
      {dropped.length > 0 && (
        <Folded summary={t`Dropped by reranking (${dropped.length})`}>
          <PassageList passages={dropped} after={passages.length} />
        </Folded>
      )}
    </>
  );
}

/** A payload of passages or of a cited answer, to be read. `children` is the same as JSON. */
export function EvidenceView({ evidence, value, children }: { evidence: Evidence; value: Json; children: ReactNode }) {
  const [view, setView] = useState<"read" | "json">("read");
  const title = evidence.claims ? t`Claims` : evidence.answer === undefined ? t`Passages` : t`Answer`;
  return (
    <div className="space-y-2">
      <div className="flex h-7 items-center justify-between">
        <Segments<"read" | "json">
          label={t`Show the payload as`}
          value={view}
          options={{ read: title, json: "JSON" }}
          onChange={setView}
        />
        {view === "read" && <CopyButton label={t`Copy as JSON`} text={() => JSON.stringify(value, null, 2)} />}
      </div>
      {view === "read" ? <Reading {...evidence} /> : children}
    </div>
  );
}
