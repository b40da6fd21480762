import type { EdgeKind } from "@signalbox/shared/compiler/plan";
import { connect } from "@signalbox/shared/language/edits/edge-edits";
import type { OnConnectEnd } from "@xyflow/react";
import { GitFork, Split } from "lucide-react";
import { useState } from "react";
import { useSelect } from "../../run/selection.ts";
import { MenuItem, PointMenu } from "../../ui/menu.tsx";
import { useDocumentStore } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import type { Point } from "../graph/geometry.ts";

interface Drawn {
  from: string;
  to: string;
  at: Point;
}

/** Turns a line drawn from a handle into an edge. A step's second edge asks what kind the two should be. */
export function useConnecting() {
  const [store, select, edit] = [useDocumentStore(), useSelect(), useEdit()];
  const [asking, setAsking] = useState<Drawn>();

  function draw({ from, to, at }: Drawn, kind: EdgeKind): void {
    if (!edit((text) => connect(text, { from, to, kind }), { at }) || kind !== "branch") return;
    // A new case needs its condition next.
    const cases = [...(store.getState().graph?.edges.values() ?? [])].filter(
      (edge) => edge.from === from && edge.kind === "branch" && !edge.isElse,
    );
    const fresh = cases.findLast((edge) => edge.to === to) ?? cases.at(-1);
    if (fresh) select({ edges: [fresh.id] });
  }

  const onConnectEnd: OnConnectEnd = (event, { fromHandle, toNode }) => {
    const pointer = "changedTouches" in event ? event.changedTouches[0] : event;
    if (!fromHandle || !pointer) return;
    const at = { x: pointer.clientX, y: pointer.clientY };
    const under = document.elementFromPoint(at.x, at.y);
    // Anywhere on a card will do, but not the handle where the line began.
    const to = under?.closest(".source")
      ? undefined
      : (under?.closest<HTMLElement>("[data-step]")?.dataset.step ?? toNode?.id);
    const steps = store.getState().graph?.steps;
    const step = steps?.get(fromHandle.nodeId);
    if (!step || to === undefined || !steps?.has(to)) return;
    const drawn = { from: step.id, to, at };
    if (fromHandle.id === "error") draw(drawn, "error");
    else if (step.data.next !== undefined) setAsking(drawn);
    else draw(drawn, step.data.parallel ? "parallel" : step.data.branch ? "branch" : "serial");
  };

  const question = asking && (
    <PointMenu
      at={asking.at}
      title={`${asking.from} will lead to ${store.getState().graph?.steps.get(asking.from)?.data.next} and ${asking.to}`}
      onClose={() => setAsking(undefined)}
    >
      <MenuItem icon={GitFork} hint="Both steps start together." onSelect={() => draw(asking, "parallel")}>
        Parallel
      </MenuItem>
      <MenuItem icon={Split} hint="A condition chooses one of them." onSelect={() => draw(asking, "branch")}>
        Branch
      </MenuItem>
    </PointMenu>
  );
  return { onConnectEnd, question };
}
