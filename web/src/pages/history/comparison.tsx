import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { Equal, FileWarning, RotateCcw, Workflow } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { useLocation } from "wouter";
import { flowAddress } from "../../api/addresses.ts";
import { canEdit } from "../../api/caller.ts";
import { refreshFiles } from "../../api/changes.ts";
import { client } from "../../api/client.ts";
import { CanvasDifference } from "../../editor/difference/canvas-difference.tsx";
import { compareGraphs } from "../../editor/difference/graph-difference.ts";
import { changedParts } from "../../editor/difference/parts.ts";
import { PartDifferences } from "../../editor/difference/text-difference.tsx";
import { createDocument, DocumentContext } from "../../editor/document/document.ts";
import { type Part, partTitle } from "../../editor/publishing/publications.ts";
import { Button, SMALL_BUTTON } from "../../ui/button.tsx";
import { Segments } from "../../ui/segments.tsx";
import { Empty, Failed, Loading } from "../../ui/states.tsx";
import { showError } from "../../ui/toast.tsx";
import { NOW, type Point, titleOf, useParts } from "./points.ts";

export type View = "canvas" | "text";

interface ComparisonProps {
  name: string;
  point: Point;
  base: Point | undefined;
  /** The control that chooses `base`. */
  chooser: ReactNode;
  /** The hash of the file's text, or null if the flow has no file. */
  present: string | null;
  view: View;
  onView(view: View): void;
}

/** What changed from `base` to `point`. */
export function Comparison({ name, point, base, chooser, present, view, onView }: ComparisonProps) {
  const [, navigate] = useLocation();
  const [earlier, later] = [useParts(name, base), useParts(name, point)];
  const text = later.parts?.[0]?.text;
  const restore = useMutation({
    mutationFn: (restored: string) => client.history.restore.mutate({ name, text: restored, base: present }),
    onSettled: refreshFiles,
    onSuccess: (restored) => navigate(flowAddress(restored.name)),
    onError: (error) => showError(error),
  });
  const isPresent = point === NOW || (point.edit ?? point.version)?.revision === present;

  function content() {
    const failed = [earlier, later].find(({ error }) => error);
    if (failed)
      return (
        <Failed title={t`The revision could not be loaded`} error={failed.error} onRetry={() => failed.refetch?.()} />
      );
    if (!earlier.parts || !later.parts) return <Loading />;
    const comparable = (parts: Part[]) => (earlier.isWhole && later.isWhole ? parts : parts.slice(0, 1));
    const sides = { name, before: comparable(earlier.parts), after: comparable(later.parts) };
    return view === "canvas" ? (
      <Drawn key={`${base?.id} ${point.id}`} {...sides} onText={() => onView("text")} />
    ) : (
      <Written {...sides} />
    );
  }

  return (
    <section aria-label={t`Difference`} className="flex min-w-0 flex-1 flex-col">
      <div className="flex h-11 shrink-0 items-center gap-2 border-b pr-2.5 pl-4">
        <h2 className="whitespace-nowrap font-medium">{titleOf(point)}</h2>
        {chooser}
        <span className="flex-1" />
        <Segments label={t`View`} value={view} options={{ canvas: t`Canvas`, text: t`Text` }} onChange={onView} />
        {canEdit() && !isPresent && (
          <Button
            icon={RotateCcw}
            title={t`Puts this text back in the flow's file. What the file holds now stays in the history.`}
            disabled={text === undefined || restore.isPending}
            onClick={() => text !== undefined && restore.mutate(text)}
          >
            {t`Restore`}
          </Button>
        )}
      </div>
      {content()}
    </section>
  );
}

type Sides = { name: string; before: Part[]; after: Part[] };

function Written({ name, before, after }: Sides) {
  const changes = changedParts(before, after);
  if (changes.length === 0) return <Empty icon={Equal} title={t`They are the same`} />;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else that takes the focus.
    <div tabIndex={0} className="min-h-0 flex-1 overflow-y-auto p-4">
      <PartDifferences flow={name} changes={changes} />
    </div>
  );
}

/** One flow at a time. A sub-flow that differs can be chosen, and an agent leads to the text. */
function Drawn({ name, before, after, onText }: Sides & { onText(): void }) {
  const changes = changedParts(before, after);
  const [flow, setFlow] = useState(changes.find(({ type }) => type === "flow")?.name ?? name);
  const textIn = (parts: Part[]) => parts.find((part) => part.type === "flow" && part.name === flow)?.text;
  const [from, to] = [textIn(before), textIn(after)];
  const difference = useMemo(() => compareGraphs(from, to), [from, to]);
  // The cards take their icons from the flow's own agents.
  const document = useMemo(() => createDocument(to ?? from ?? "", true), [from, to]);
  return (
    <>
      {changes.some((part) => part.type !== "flow" || part.name !== name) && (
        <div className="flex flex-wrap items-center gap-1.5 border-b px-4 py-1.5 text-sm">
          <span className="text-muted">{t`What differs:`}</span>
          {changes.map((part) => (
            <Button
              key={`${part.type} ${part.name}`}
              aria-pressed={part.type === "flow" ? part.name === flow : undefined}
              className={`${SMALL_BUTTON} aria-pressed:border-accent aria-pressed:bg-accent-soft`}
              onClick={() => (part.type === "flow" ? setFlow(part.name) : onText())}
            >
              {partTitle(part, name)}
            </Button>
          ))}
        </div>
      )}
      {difference?.steps.length === 0 ? (
        <Empty icon={Workflow} title={t`There are no steps to draw`}>
          <Button onClick={onText}>{t`Compare the text`}</Button>
        </Empty>
      ) : difference ? (
        <DocumentContext value={document}>
          <CanvasDifference key={flow} difference={difference} isSame={from === to} />
        </DocumentContext>
      ) : (
        <Empty icon={FileWarning} title={t`One of the two has an error in its YAML, so it cannot be drawn`}>
          <Button onClick={onText}>{t`Compare the text`}</Button>
        </Empty>
      )}
    </>
  );
}
