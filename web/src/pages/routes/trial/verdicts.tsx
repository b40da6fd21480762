import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { CircleCheck, CircleDashed, CircleSlash } from "lucide-react";
import { useState } from "react";
import { Notice } from "../../../ui/states.tsx";
import { showRoute, useDeskStore } from "../desk.ts";
import { answerWords, type Explanation, unfitWords, verdictWords } from "./verdict-words.ts";

/** With more routes than this, those for other topics are folded away. */
const FEW = 6;

export function Answer({ explanation }: { explanation: Explanation }) {
  const { refusal, targets, unfit, hasSchema, isHeard, message } = explanation;
  const notes = [
    ...unfit.map((each) => unfitWords(each, message.topic)),
    ...targets.flatMap(({ to, isAvailable }) =>
      isAvailable ? [] : t`${to} is offline or paused, so the message would wait.`,
    ),
  ];
  return (
    <div role="status" className="space-y-1.5">
      {refusal || targets.length === 0 ? (
        <Notice severity={!refusal && isHeard ? "warning" : "error"}>{answerWords(explanation)}</Notice>
      ) : (
        <div className="flex gap-2 rounded-md bg-sunken px-2.5 py-2 text-sm">
          <CircleCheck size={14} className="mt-0.5 text-good" />
          <div className="wrap-anywhere min-w-0">
            <p className="font-medium">{answerWords(explanation)}</p>
            {hasSchema && <p className="text-muted">{t`The payload fits the topic's schema.`}</p>}
          </div>
        </div>
      )}
      {notes.map((note) => (
        <Notice key={note} severity="warning">
          {note}
        </Notice>
      ))}
    </div>
  );
}

export function Verdicts({ explanation }: { explanation: Explanation }) {
  const desk = useDeskStore();
  const { verdicts } = explanation;
  const [showsAll, setShowsAll] = useState(false);
  const shown = verdicts.filter(
    ({ outcome }) => showsAll || verdicts.length <= FEW || !["topic", "unreached"].includes(outcome),
  );
  const row = "flex w-full gap-2 rounded px-1.5 py-1 text-left hover:bg-sunken";
  return (
    <ol className="-mx-1.5 text-sm">
      {shown.map((verdict) => {
        const { outcome, file, definition } = verdict;
        const Icon = outcome === "taken" ? CircleCheck : outcome === "unreached" ? CircleDashed : CircleSlash;
        return (
          <li key={`${file} ${definition.id}`} data-verdict={outcome}>
            <button type="button" className={row} onClick={() => showRoute(desk, verdict)}>
              <Icon size={14} className={clsx("mt-0.5", outcome === "taken" ? "text-good" : "text-muted")} />
              <span className="wrap-anywhere min-w-0">
                <span className="block font-medium">{definition.id}</span>
                <span className="text-muted">{verdictWords(verdict, explanation)}</span>
              </span>
            </button>
          </li>
        );
      })}
      {shown.length < verdicts.length && (
        <li>
          <button type="button" className={`${row} text-accent`} onClick={() => setShowsAll(true)}>
            {t`Show all ${verdicts.length} routes`}
          </button>
        </li>
      )}
    </ol>
  );
}
