import { addStepAfter, insertStep } from "@signalbox/shared/language/edits/chain-edits";
import { addStep, freeName } from "@signalbox/shared/language/edits/step-edits";
import { t } from "@signalbox/shared/language/words";
import { withPlaces } from "../../document/placing.ts";
import { allBoxes, placeAfter, roomInEdge } from "../../graph/arrange.ts";
import type { GraphEdge } from "../../graph/edges.ts";
import { CARD, freePlace, middleOf, type Point, snap } from "../../graph/geometry.ts";
import { edgeNear } from "../../graph/tracks.ts";
import type { Target } from "../../targets.ts";
import type { Board } from "../board.ts";
import { ask } from "../canvas-state.ts";
import { chooseKind, selectNewCase, type Tail } from "./connecting.ts";
import { warnOfChangedKey } from "./inserting.ts";
import { pairOf, pairsOf } from "./moving.ts";

export const TARGET_DRAG = "application/x-signalbox-step";
/** How near to an edge a step must be dropped to go into it. */
export const DROP_REACH = 28;

type NewStep = Target["newStep"];

const cardAround = ({ x, y }: Point) => snap({ x: x - CARD.width / 2, y: y - CARD.height / 2 });

/** Gives the step a free id, writes it, and shows it selected. */
function add(
  board: Board,
  wanted: NewStep,
  at: Point | undefined,
  write: (text: string, step: NewStep) => string,
): string | undefined {
  const step = { ...wanted, id: freeName(new Set(board.graph().steps.keys()), wanted.id) };
  if (!board.edit((text) => write(withPlaces(text, board.graph()), step), { at })) return undefined;
  board.select({ steps: [step.id] });
  board.reveal(board.graph().boxes.get(step.id));
  return step.id;
}

function addIntoEdge(board: Board, edge: GraphEdge, wanted: NewStep, at?: Point): void {
  const id = add(board, wanted, at, (text, step) => {
    const room = roomInEdge(board.graph(), edge, step.id, at && cardAround(board.toFlow(at)));
    return insertStep(text, edge.from, edge.port, step, pairsOf(room));
  });
  if (id !== undefined) warnOfChangedKey(board, edge, id);
}

export const edgeUnder = (board: Board, at: Point) => edgeNear(board.graph(), board.toFlow(at), DROP_REACH);

/** Adds a step under a point of the window, and into the edge there if there is one. */
export function addStepAt(board: Board, wanted: NewStep, at: Point): void {
  const edge = edgeUnder(board, at);
  if (edge) addIntoEdge(board, edge, wanted, at);
  else add(board, wanted, at, (text, step) => addStep(text, step, pairOf(cardAround(board.toFlow(at)))));
}

/** Adds a step into the selected edge, beside the selected step, or in the middle of the view. */
export function addStepNearby(board: Board, wanted: NewStep): void {
  const {
    steps: [beside],
    edges: [edge],
  } = board.selected();
  if (edge && !beside) return addIntoEdge(board, edge, wanted);
  const place = beside
    ? placeAfter(board.graph(), beside.id, "serial")
    : freePlace({ ...cardAround(middleOf(board.view())), ...CARD }, allBoxes(board.graph()));
  add(board, wanted, undefined, (text, step) => addStep(text, step, pairOf(place)));
}

/** Asks what to add at the end of a new edge. With `at`, the edge was drawn to that point of the window. */
export function askStepAfter(board: Board, tail: Tail, at?: Point): void {
  const spot = at ?? board.beside({ ...placeAfter(board.graph(), tail.from, "serial"), width: 0, height: 0 });
  function placeFor(kind: GraphEdge["kind"]): Point {
    if (!at) return placeAfter(board.graph(), tail.from, kind);
    const { x, y } = board.toFlow(at);
    const row = board.graph().boxes.get(tail.from)?.y ?? y;
    const place = snap({ x, y: y - CARD.height / 2 });
    return freePlace(
      { ...place, y: Math.abs(place.y - row) < CARD.height / 2 ? row : place.y, ...CARD },
      allBoxes(board.graph()),
    );
  }
  const answer = (wanted: NewStep) =>
    chooseKind(board, tail, wanted.id, spot, (kind) => {
      const id = add(board, wanted, spot, (text, step) =>
        addStepAfter(text, { from: tail.from, kind }, step, { [step.id]: pairOf(placeFor(kind)) }),
      );
      if (id !== undefined && kind === "branch") selectNewCase(board, tail.from, id);
    });
  const title = tail.isError ? t`Add a step for when ${tail.from} fails` : t`Add a step after ${tail.from}`;
  ask({ about: "target", title, at: spot, answer });
}

/** Asks what to add: at a point of the window, or else after the selected step or into the selected edge. */
export function askStep(board: Board, at?: Point): void {
  const {
    steps: [step, another],
    edges: [edge],
  } = board.selected();
  if (step && !another) return askStepAfter(board, { from: step.id, isError: false });
  const into = step ? undefined : (edge ?? (at && edgeUnder(board, at)));
  ask({
    about: "target",
    title: into ? t`Add a step between ${into.from} and ${into.to}` : t`Add a step`,
    at,
    answer(wanted) {
      if (into) addIntoEdge(board, into, wanted, at);
      else if (at) addStepAt(board, wanted, at);
      else addStepNearby(board, wanted);
    },
  });
}
