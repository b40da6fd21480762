import { addStep, freeStepId } from "@signalbox/shared/language/edits/step-edits";
import { useReactFlow, useReactFlowStoreApi } from "@xyflow/react";
import { useSelect, useSelectionStore } from "../../run/selection.ts";
import { useDocumentStore } from "../document/document.ts";
import { withPlaces } from "../document/placing.ts";
import { useEdit } from "../document/use-edit.ts";
import { CARD, freePlace, overlaps, type Point, snap } from "../graph/geometry.ts";
import type { Target } from "../targets.ts";

export const TARGET_DRAG = "application/x-signalbox-step";

/** Adds a step under a point of the window. With no point, it goes beside the selected step or in the middle of the view. */
export function useAddStep() {
  const { screenToFlowPosition, setCenter } = useReactFlow();
  const { viewportStore } = useReactFlowStoreApi();
  const [document, selection, select, edit] = [useDocumentStore(), useSelectionStore(), useSelect(), useEdit()];

  function openPlace(): Point {
    const {
      width,
      height,
      transform: [left, top, zoom],
    } = viewportStore.getState();
    const view = { x: -left / zoom, y: -top / zoom, width: width / zoom, height: height / zoom };
    const boxes = document.getState().graph?.boxes;
    const beside = boxes?.get(selection.getState().steps[0] ?? "");
    const wanted = beside
      ? { x: beside.x + CARD.width + 72, y: beside.y }
      : { x: view.x + (view.width - CARD.width) / 2, y: view.y + (view.height - CARD.height) / 2 };
    const place = freePlace({ ...snap(wanted), ...CARD }, [...(boxes?.values() ?? [])]);
    const corners = [place, { x: place.x + CARD.width, y: place.y + CARD.height }];
    if (!corners.every((corner) => overlaps({ ...corner, width: 0, height: 0 }, view)))
      void setCenter(place.x, place.y + CARD.height / 2, { zoom });
    return place;
  }

  return (step: Target["newStep"], at?: Point) => {
    const middle = at && screenToFlowPosition(at);
    const { x, y } = middle ? snap({ x: middle.x - CARD.width / 2, y: middle.y - CARD.height / 2 }) : openPlace();
    let id = step.id;
    const added = edit(
      (text) => {
        id = freeStepId(text, step.id);
        return addStep(withPlaces(text, document.getState().graph), { ...step, id }, [x, y]);
      },
      { at },
    );
    if (added) select({ steps: [id] });
  };
}
