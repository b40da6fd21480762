import { END } from "@signalbox/shared/language/schema";
import { type GraphEdge, hasLabel } from "./edges.ts";
import { PITCH, type Point } from "./geometry.ts";

/** A flow with more columns than this is folded into bands, so that it can be seen whole. */
const MOST_COLUMNS = 9;
const VIEW_ASPECT = 1.5;

interface Cell {
  id: string;
  /** Loop edges are left out of both. */
  onward: { edge: GraphEdge; to: Cell }[];
  senders: { edge: GraphEdge; from: Cell }[];
  column: number;
  row: number;
}

const newCell = (id: string): Cell => ({ id, onward: [], senders: [], column: 0, row: 0 });

/** Links the steps from the first on. The mark at an edge to `$end` gets a cell too, which keeps its room free. */
function link(ids: string[], edges: GraphEdge[]): { roots: Cell[]; links: [Cell, Cell][] } {
  const cells = new Map(ids.map((id) => [id, newCell(id)]));
  const inside = edges.filter(({ from, to }) => cells.has(from) && (to === END || cells.has(to)));
  const leaving = new Map<string, GraphEdge[]>(ids.map((id) => [id, []]));
  for (const edge of inside.toReversed()) leaving.get(edge.from)?.push(edge);
  const fed = new Set(inside.map(({ to }) => to));
  const [seen, open] = [new Set<Cell>(), new Set<Cell>()];
  const [roots, links]: [Cell[], [Cell, Cell][]] = [[], []];
  for (const id of [...ids.slice(0, 1), ...ids.filter((each) => !fed.has(each)), ...ids]) {
    const root = cells.get(id);
    if (!root || seen.has(root)) continue;
    roots.push(root);
    const path = [root];
    for (let from = path.at(-1); from; from = path.at(-1)) {
      seen.add(from);
      open.add(from);
      const edge = leaving.get(from.id)?.pop();
      if (!edge) {
        open.delete(from);
        path.pop();
        continue;
      }
      const to = cells.get(edge.to) ?? newCell(END);
      links.push([from, to]);
      if (open.has(to)) continue;
      from.onward.push({ edge, to });
      to.senders.push({ edge, from });
      if (!seen.has(to)) path.push(to);
    }
  }
  return { roots, links };
}

/** Each cell after its senders, and each arm to its end before the next begins. */
function inOrder(roots: Cell[]): Cell[] {
  const arrived = new Map<Cell, number>();
  const order: Cell[] = [];
  const ready = roots.toReversed();
  for (let cell = ready.pop(); cell; cell = ready.pop()) {
    order.push(cell);
    for (const { to } of cell.onward.toReversed()) {
      arrived.set(to, (arrived.get(to) ?? 0) + 1);
      if (arrived.get(to) === to.senders.length) ready.push(to);
    }
  }
  return order;
}

/** A step stays in its sender's row if that is free, so the first path is a straight line and the others lie beneath. */
function assignCells(order: Cell[]): void {
  for (const cell of order) for (const { to } of cell.onward) to.column = Math.max(to.column, cell.column + 1);
  const firstFree: number[] = [];
  for (const cell of order) {
    const wanted = cell.senders.map(({ edge, from }) => from.row + (edge.kind === "error" ? 1 : 0));
    cell.row = Math.max(firstFree[cell.column] ?? 0, wanted.length > 0 ? Math.min(...wanted) : 0);
    // The row of a short arm is kept for its edge, as far as the step where the arms meet.
    const [only, another] = cell.onward;
    const end = only && !another ? only.to.column : cell.column + 1;
    for (let column = cell.column; column < end; column++)
      firstFree[column] = Math.max(firstFree[column] ?? 0, cell.row + 1);
  }
}

/** The columns in bands. A band ends only where a single edge without a label leads on. */
function fold(columns: Cell[][], links: [Cell, Cell][]): Cell[][][] {
  if (columns.length <= MOST_COLUMNS) return [columns];
  const change = columns.map(() => 0);
  for (const [{ column: from }, { column: to }] of links) {
    const [left, right] = [Math.min(from, to), Math.max(from, to)];
    change[left] = (change[left] ?? 0) + 1;
    change[right] = (change[right] ?? 0) - 1;
  }
  const depth = columns.reduce((most, cells) => Math.max(most, cells.length), 1) + 0.5;
  const wanted = Math.max(5, Math.sqrt((columns.length * depth * PITCH.y * VIEW_ASPECT) / PITCH.x));
  const bands: Cell[][][] = [[]];
  let crossing = 0;
  for (const [index, cells] of columns.entries()) {
    const length = bands.at(-1)?.push(cells) ?? 0;
    crossing += change[index] ?? 0;
    if (length >= wanted && crossing === 1 && !isLabelled(cells) && index < columns.length - 2) bands.push([]);
  }
  return bands;
}

const isLabelled = (cells: Cell[]) =>
  cells.some(({ onward }) => onward.some(({ edge }) => edge.kind !== "error" && hasLabel(edge)));

/** Places steps from left to right, with the first at the origin and arms in their order. Edges to other steps are ignored. */
export function autoLayout(ids: string[], edges: Iterable<GraphEdge>): Map<string, Point> {
  const { roots, links } = link(ids, [...edges]);
  const order = inOrder(roots);
  assignCells(order);
  const columns: Cell[][] = [];
  for (const cell of order) {
    const cells = columns[cell.column] ?? [];
    columns[cell.column] = cells;
    cells.push(cell);
  }

  const places = new Map<string, Point>();
  let top = 0;
  for (const band of fold(columns, links)) {
    const rows = band.flat().map(({ row }) => row);
    const first = Math.min(...rows);
    let x = 0;
    for (const cells of band) {
      for (const { id, row } of cells) if (id !== END) places.set(id, { x, y: top + (row - first) * PITCH.y });
      x += isLabelled(cells) ? PITCH.labelled : PITCH.x;
    }
    top += (Math.max(...rows) - first + 1) * PITCH.y + PITCH.band;
  }
  return new Map(ids.map((id) => [id, places.get(id) ?? { x: 0, y: 0 }]));
}
