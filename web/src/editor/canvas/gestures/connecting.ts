import { connect, setEdgeSource, setEdgeTarget } from "@signalbox/shared/language/edits/edge-edits";
import { t } from "@signalbox/shared/language/words";
import type { GraphEdge } from "../../graph/edges.ts";
import type { Point } from "../../graph/geometry.ts";
import type { Board } from "../board.ts";
import { ask } from "../canvas-state.ts";

/** Where a new edge begins. */
export interface Tail {
  from: string;
  isError: boolean;
}

/** The kind of a new edge follows from those that the step has. Its second edge asks what the two should be. */
export function chooseKind(
  board: Board,
  { from, isError }: Tail,
  to: string,
  at: Point,
  answer: (kind: GraphEdge["kind"]) => void,
): void {
  const { next, parallel, branch } = board.graph().steps.get(from)?.data ?? {};
  if (isError) answer("error");
  else if (next === undefined) answer(parallel ? "parallel" : branch ? "branch" : "serial");
  else ask({ about: "kind", title: t`${from} will lead to ${String(next)} and ${to}`, at, answer });
}

/** A new case needs its condition next. */
export function selectNewCase(board: Board, from: string, to: string): void {
  const fresh = [...board.graph().edges.values()].findLast(
    (edge) => edge.from === from && edge.to === to && edge.kind === "branch",
  );
  if (fresh && !fresh.isElse) board.select({ edges: [fresh.id] });
}

export function drawEdge(board: Board, tail: Tail, to: string, at: Point): void {
  chooseKind(board, tail, to, at, (kind) => {
    const drawn = board.edit((text) => connect(text, { from: tail.from, to, kind }), { at });
    if (drawn && kind === "branch") selectNewCase(board, tail.from, to);
  });
}

/** Moves one end of an edge to another step. */
export function reconnect(board: Board, edge: GraphEdge, end: "head" | "tail", step: string, at: Point): void {
  const { from, port, to } = edge;
  if (end === "head") return void board.edit((text) => setEdgeTarget(text, from, port, step), { at });
  if (step === from) return;
  chooseKind(board, { from: step, isError: edge.kind === "error" }, to, at, (chosen) => {
    const kind = chosen === "serial" && edge.when !== undefined ? edge.kind : chosen;
    if (board.edit((text) => setEdgeSource(text, from, port, { from: step, kind }), { at })) board.select({});
  });
}

/** The same without a pointer: asks for the step by name. */
export function askEdgeTarget(board: Board, tail: Tail): void {
  ask({
    about: "step",
    title: tail.isError ? t`When ${tail.from} fails, go to` : t`Connect ${tail.from} to`,
    answer: (to) => drawEdge(board, tail, to, board.beside(board.graph().boxes.get(tail.from))),
  });
}

export function askReconnection(board: Board, edge: GraphEdge, end: "head" | "tail"): void {
  ask({
    about: "step",
    title: end === "head" ? t`Lead the edge from ${edge.from} to` : t`Let the edge to ${edge.to} leave from`,
    except: end === "head" ? edge.to : edge.from,
    answer: (step) => reconnect(board, edge, end, step, board.beside(board.graph().boxes.get(step))),
  });
}
