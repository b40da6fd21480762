export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** A card keeps its size in every state, so nothing has to be measured. */
export const CARD = { width: 176, height: 56 };
export const END_MARK = { width: 48, height: 24 };
/** Where the error edge leaves the card's lower side. */
export const ERROR_HANDLE_X = CARD.width - 16;
export const GRID = 8;
/** From a card to the next: across, across an edge with a label, and down. `band` is added where a long flow folds. */
export const PITCH = { x: 248, labelled: 352, y: 120, band: 72 };

export const snap = ({ x, y }: Point): Point => ({ x: Math.round(x / GRID) * GRID, y: Math.round(y / GRID) * GRID });

export function overlaps(a: Box, b: Box, margin = 0): boolean {
  return (
    a.x < b.x + b.width + margin &&
    b.x < a.x + a.width + margin &&
    a.y < b.y + b.height + margin &&
    b.y < a.y + a.height + margin
  );
}

export const contains = (outer: Box, inner: Box) =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

export const grown = ({ x, y, width, height }: Box, by: number): Box => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export function boundsOf(boxes: readonly Box[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of boxes)
    [left, top, right, bottom] = [
      Math.min(left, x),
      Math.min(top, y),
      Math.max(right, x + width),
      Math.max(bottom, y + height),
    ];
  return boxes.length > 0
    ? { x: left, y: top, width: right - left, height: bottom - top }
    : { x: 0, y: 0, width: 0, height: 0 };
}

/** The box itself or, if something is there, the first free place beneath it. */
export function freePlace(wanted: Box, taken: readonly Box[], stride = 2 * GRID): Box {
  let box = wanted;
  while (taken.some((other) => overlaps(box, other, 24))) box = { ...box, y: box.y + stride };
  return box;
}
