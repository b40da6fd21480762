import type { ReactNode } from "react";
import { useRun } from "./run-store.ts";

const TAIL = 80;

/** A card's second line: what the step does or, while its model writes, the end of that text. */
export function StepLine({ step, children }: { step: string; children: ReactNode }) {
  const tail = useRun(({ view }) => view?.writing(step)?.slice(-TAIL));
  if (!tail) return <p className="truncate text-muted text-sm">{children}</p>;
  return (
    <p data-streaming className="flex justify-end overflow-hidden whitespace-nowrap text-accent text-sm">
      <span className="grow">{tail}</span>
    </p>
  );
}
