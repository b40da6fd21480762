import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import { type Box, CARD, overlaps } from "./geometry.ts";
import type { FlowGraph } from "./graph.ts";

/** `link` is the length of the line to the start step, which leaves room for a loop that comes back to it. */
export const TRIGGER_MARK = { width: 148, height: 24, gap: 6, link: 40, most: 4 };

export const triggersIn = ({ triggers }: JsonObject): JsonObject[] =>
  Array.isArray(triggers) ? triggers.map((trigger) => (isObject(trigger) ? trigger : {})) : [];

/** The triggers stand left of the start step, or above it when a step is there. They have no entry in `layout`. */
export function triggerBox({ flow, start, boxes }: FlowGraph): (Box & { isAbove: boolean }) | undefined {
  const { width, height, gap, link, most } = TRIGGER_MARK;
  const [count, card] = [Math.min(triggersIn(flow).length, most), boxes.get(start ?? "")];
  if (count === 0 || !card) return undefined;
  const stack = count * (height + gap) - gap;
  const left = { x: card.x - width - link, y: card.y + (CARD.height - stack) / 2, width: width + link, height: stack };
  const above = { x: card.x + (CARD.width - width) / 2, y: card.y - stack - link, width, height: stack + link };
  const isFree = (box: Box) => ![...boxes.values()].some((other) => overlaps(box, other));
  return !isFree(left) && isFree(above) ? { ...above, isAbove: true } : { ...left, isAbove: false };
}
