import { useSelect } from "../../run/selection.ts";
import { usePanelsStore } from "../panels.ts";

/** Opens the flow's form at one trigger, or at the head of them all. */
export function useShowTriggers(): (index?: number) => void {
  const [select, panels] = [useSelect(), usePanelsStore()];
  return (index) => {
    select({});
    panels.setState({ inspector: true, face: "settings" });
    // The form is drawn a frame later, and a menu that closes takes the focus back in the one after.
    requestAnimationFrame(() =>
      setTimeout(() => {
        const place = document.querySelector<HTMLElement>(`[data-trigger-form="${index ?? "all"}"]`);
        place?.scrollIntoView({ block: "start" });
        place?.focus({ preventScroll: true });
      }),
    );
  };
}
