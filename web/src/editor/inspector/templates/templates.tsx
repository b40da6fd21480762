import { createContext, type ReactNode, use, useMemo } from "react";
import { useCatalog } from "../../../api/changes.ts";
import { type TemplateHelp, TemplateHelpContext } from "../../../ui/forms/template-help.ts";
import { useDocument } from "../../document/document.ts";
import { FlowShapes, type Place } from "./flow-shapes.ts";
import { useLastRun } from "./last-run.ts";
import { previewValue, type Scope } from "./preview.ts";
import type { Shape } from "./shape.ts";
import { suggestInTemplate } from "./suggest.ts";

const ShapesContext = createContext<Pick<FlowShapes, "scopeAt">>(new FlowShapes({}));
const PlaceContext = createContext<Place>({ at: "call" });

export function ShapesProvider({ children }: { children: ReactNode }) {
  const [flow, catalog, samples] = [useDocument((state) => state.graph?.flow), useCatalog(), useLastRun()];
  const shapes = useMemo(() => new FlowShapes(flow ?? {}, catalog, samples), [flow, catalog, samples]);
  return <ShapesContext value={shapes}>{children}</ShapesContext>;
}

/** For a condition that stands in no flow, and so has no run to be previewed with. */
export function WithVariables({ variables, children }: { variables: Shape; children: ReactNode }) {
  const shapes = useMemo(() => {
    const scope: Scope = { variables, hasRun: false, isApart: true, spent: { milliseconds: 0 } };
    return { scopeAt: () => scope };
  }, [variables]);
  return <ShapesContext value={shapes}>{children}</ShapesContext>;
}

/** The variables of the nearest `Templates`. */
export function useScope(): Scope {
  const [shapes, place] = [use(ShapesContext), use(PlaceContext)];
  return useMemo(() => shapes.scopeAt(place), [shapes, place]);
}

interface TemplatesProps extends Partial<Place> {
  /** Values placed in it are percent-encoded. */
  isUrl?: boolean;
  children: ReactNode;
}

/** Makes the text fields inside it template fields. What it does not say of its place is as in the one around it. */
export function Templates({ isUrl, children, ...given }: TemplatesProps) {
  const { step, at, takesSecrets } = { ...use(PlaceContext), ...given };
  const place = useMemo(() => ({ step, at, takesSecrets }), [step, at, takesSecrets]);
  const shapes = use(ShapesContext);
  const help = useMemo((): TemplateHelp => {
    const scope = shapes.scopeAt(place);
    return {
      suggest: (text, caret) => suggestInTemplate(scope.variables, text, caret),
      preview: (value) => previewValue(scope, value, isUrl),
    };
  }, [shapes, place, isUrl]);
  return (
    <PlaceContext value={place}>
      <TemplateHelpContext value={help}>{children}</TemplateHelpContext>
    </PlaceContext>
  );
}

/** Says whose templates these are, and leaves the text fields inside it plain. */
export function InStep({ id, children }: { id: string | undefined; children: ReactNode }) {
  return <PlaceContext value={useMemo(() => ({ step: id, at: "call" }), [id])}>{children}</PlaceContext>;
}

export function Literal({ children }: { children: ReactNode }) {
  return <TemplateHelpContext value={undefined}>{children}</TemplateHelpContext>;
}
