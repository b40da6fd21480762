import { asText } from "@signalbox/shared/kinds/kind";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { ArrowDown, ArrowUp } from "lucide-react";
import { useState } from "react";

const SHORT_TEXT = 160;

const scoreText = (score: Json | undefined) => (typeof score === "number" ? score.toFixed(2) : undefined);

function Movement({ retrieved, number }: { retrieved: Json | undefined; number: number }) {
  if (!isObject(retrieved) || typeof retrieved.rank !== "number" || retrieved.rank === number) return null;
  const { rank } = retrieved;
  const Icon = rank > number ? ArrowUp : ArrowDown;
  const score = scoreText(retrieved.score);
  return (
    <span
      title={score && t`Its score in retrieval was ${score}`}
      className={clsx("flex shrink-0 items-center gap-0.5", rank > number && "text-good")}
    >
      <Icon size={11} />
      {t`was ${rank}`}
    </span>
  );
}

interface PassageCardProps {
  passage: JsonObject;
  /** Its place in the list, by which it is cited. */
  number: number;
  isOpen?: boolean;
}

/** A passage as the run had it, whatever has become of its document since. */
export function PassageCard({ passage, number, isOpen = false }: PassageCardProps) {
  const { id, source, heading, page, score, retrieved, content } = passage;
  const [isWhole, setWhole] = useState(isOpen);
  const text = asText(content);
  const place = [asText(source ?? id ?? ""), typeof page === "number" && t`page ${page}`].filter(Boolean).join(" · ");
  const headings = asText(heading ?? "");
  const isLong = text.length > SHORT_TEXT;
  return (
    <article
      aria-label={t`Passage ${number}`}
      data-passage={asText(id ?? number)}
      className={clsx(
        "space-y-1 rounded-md border px-2.5 py-2 text-sm",
        isOpen && "border-accent",
        !text && "border-dashed",
      )}
    >
      <header className="flex items-center gap-1.5 text-muted text-xs tabular-nums">
        <span className="min-w-4 shrink-0 rounded bg-sunken px-1 text-center font-medium text-ink">{number}</span>
        <span title={place} className="min-w-0 flex-1 truncate">
          {place}
        </span>
        <Movement retrieved={retrieved} number={number} />
        <span title={t`Score`} className="font-medium text-ink">
          {scoreText(score)}
        </span>
      </header>
      {headings && <p className="wrap-anywhere font-medium">{headings.replaceAll(" > ", " › ")}</p>}
      {text && (
        <p className={clsx("wrap-anywhere whitespace-pre-wrap", isLong && !isWhole && "line-clamp-3")}>{text}</p>
      )}
      {isLong && !isOpen && (
        <button
          type="button"
          aria-expanded={isWhole}
          className="text-accent hover:underline"
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole ? t`Show less` : t`Show all`}
        </button>
      )}
    </article>
  );
}
