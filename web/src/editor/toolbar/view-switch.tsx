import { t } from "@signalbox/shared/language/words";
import { Segments } from "../../ui/segments.tsx";
import { showView, usePanels, usePanelsStore } from "../panels.ts";

const VIEWS = { canvas: t`Canvas`, split: t`Split`, yaml: t`YAML` };

export function ViewSwitch() {
  const [view, panels] = [usePanels((state) => state.view), usePanelsStore()];
  return <Segments commands label={t`View`} value={view} options={VIEWS} onChange={(next) => showView(panels, next)} />;
}
