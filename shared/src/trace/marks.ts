/** The ways in which a result that succeeded is less than a whole, fresh one. The gravest comes first. */
export const MARKS = ["drilled", "pinned", "edited", "degraded", "partial", "cached"] as const;
export type Mark = (typeof MARKS)[number];

/** Undefined stands for none, so that a whole result costs nothing. */
export function withMarks(marks: Mark[] | undefined, more: Mark[] | undefined): Mark[] | undefined {
  return marks && more ? MARKS.filter((mark) => marks.includes(mark) || more.includes(mark)) : (marks ?? more);
}
