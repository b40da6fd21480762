import { create } from "zustand";
import type { Guide } from "../graph/arrange.ts";
import type { Point } from "../graph/geometry.ts";
import type { Target } from "../targets.ts";

/** What the canvas is asking. `at` is a point of the window. */
export type Question =
  | { about: "target"; title: string; at?: Point; answer(step: Target["newStep"]): void }
  | { about: "step"; title: string; except?: string; withNotes?: boolean; answer(id: string): void }
  | { about: "kind"; title: string; at: Point; answer(kind: "parallel" | "branch"): void }
  | { about: "menu"; at: Point }
  | { about: "extraction"; ids: string[] }
  | { about: "commands" | "shortcuts" };

/** What a gesture in progress shows. None of it is in the document. */
export interface CanvasState {
  question?: Question;
  /** The edge that a dragged step would go into. */
  dropEdge?: string;
  /** The plain card that the pointer was last over. */
  pointed?: string;
  guides: Guide[];
  connecting: boolean;
  /** The note being typed. A new one has `at`, and reaches the text when the typing ends. */
  writing?: { id: string; at?: Point };
  /** Undefined leaves it to the view: the minimap shows while a part of the flow is out of sight. */
  minimap?: boolean;
}

export const useCanvas = create<CanvasState>(() => ({ guides: [], connecting: false }));

export const ask = (question: Question | undefined) => useCanvas.setState({ question });
