import { insertStep } from "@signalbox/shared/language/edits/chain-edits";
import type { XYPosition } from "@xyflow/react";
import { useRef, useState } from "react";
import { withPlaces } from "../../document/placing.ts";
import { boxesOf, linedUp, type Places, roomInEdge } from "../../graph/arrange.ts";
import { type Box, CARD, GRID, middleOf } from "../../graph/geometry.ts";
import { edgeNear } from "../../graph/tracks.ts";
import type { Board } from "../board.ts";
import { useCanvas } from "../canvas-state.ts";
import { DROP_REACH } from "./adding.ts";
import { warnOfChangedKey } from "./inserting.ts";
import { move, pairsOf } from "./moving.ts";

const NOT_DRAGGING: Places = new Map();

interface Drag {
  /** The step that is lined up with the others. The rest of the selection keeps its distance from it. */
  lead: string | undefined;
  others: Box[];
  /** One step with no edges is being dragged, so it can go into one. */
  isLoose: boolean;
}

function beginDrag(board: Board, places: Places): Drag {
  const graph = board.graph();
  const lead = [...places.keys()].find((id) => graph.steps.has(id));
  const hasEdges = [...graph.edges.values()].some(({ from, to }) => from === lead || to === lead);
  return {
    lead,
    others: [
      ...boxesOf(
        graph,
        [...graph.steps.keys()].filter((id) => !places.has(id)),
      ).values(),
    ],
    isLoose: lead !== undefined && places.size === 1 && !hasEdges && lead !== graph.start,
  };
}

/** A drag reaches the text once, when it ends. */
export function useDragging(board: Board) {
  const [dragged, setDragged] = useState(NOT_DRAGGING);
  const drag = useRef<Drag>(undefined);

  function onMoves(moves: { id: string; position?: XYPosition; dragging?: boolean }[]): void {
    if (moves.length === 0) return;
    const pointed: Places = new Map(moves.flatMap(({ id, position }) => (position ? [[id, position] as const] : [])));
    drag.current ??= beginDrag(board, pointed);
    const { lead = "", others, isLoose } = drag.current;
    const from = pointed.get(lead);
    const { place, guides } = from ? linedUp(from, others, GRID) : { place: undefined, guides: [] };
    const pull = place && from ? { x: place.x - from.x, y: place.y - from.y } : { x: 0, y: 0 };
    const places: Places = new Map([...pointed].map(([id, { x, y }]) => [id, { x: x + pull.x, y: y + pull.y }]));
    const edge = isLoose && place ? edgeNear(board.graph(), middleOf({ ...place, ...CARD }), DROP_REACH) : undefined;

    if (moves.some(({ dragging }) => dragging)) {
      useCanvas.setState({ guides, dropEdge: edge?.id });
      return setDragged(places);
    }
    drag.current = undefined;
    useCanvas.setState({ guides: [], dropEdge: undefined });
    if (edge) {
      const room = pairsOf(roomInEdge(board.graph(), edge, lead, place));
      if (board.edit((text) => insertStep(withPlaces(text, board.graph()), edge.from, edge.port, lead, room)))
        warnOfChangedKey(board, edge, lead);
    } else move(board, places);
    setDragged(NOT_DRAGGING);
  }

  return { dragged, onMoves };
}
