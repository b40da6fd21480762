import { t } from "@signalbox/shared/language/words";
import { Panel } from "@xyflow/react";
import { Map as MapIcon } from "lucide-react";
import { useSelection } from "../../run/selection.ts";
import { IconButton } from "../../ui/button.tsx";
import { useDocument } from "../document/document.ts";
import type { Board } from "./board.ts";
import { useCanvas } from "./canvas-state.ts";
import { ALIGN_COMMANDS, TIDY } from "./commands/arrange-commands.ts";
import { actionOf, type Command, situationOf } from "./commands/command.ts";
import { ADD_NOTE, EXTRACT } from "./commands/draw-commands.ts";
import { DUPLICATE } from "./commands/edit-commands.ts";
import { capsOf } from "./commands/keys.ts";
import { FIND, FIT_VIEW, PALETTE, SHORTCUTS, ZOOM_IN, ZOOM_OUT } from "./commands/view-commands.ts";
import { Minimap, useIsMinimapShown } from "./minimap.tsx";

const BAR = "flex items-center rounded-lg border bg-raised p-0.5 shadow-card";

const Rule = () => <span className="mx-0.5 h-4 border-l" />;

function Buttons({ board, commands }: { board: Board; commands: Command[] }) {
  const situation = situationOf(board);
  return commands.map((command) => (
    <IconButton
      key={command.title}
      icon={command.icon}
      label={command.title}
      title={`${command.title} (${capsOf(command.keys?.[0] ?? "").join(" ")})`}
      disabled={!actionOf(command, situation)}
      onClick={() => actionOf(command, situationOf(board))?.()}
    />
  ));
}

/** The bars that float over the canvas, and the minimap. */
export function Controls({ board }: { board: Board }) {
  const readOnly = useDocument((state) => state.readOnly);
  // Which buttons apply follows from these. An undo can take away steps that are still selected.
  useSelection((state) => state.steps);
  useDocument((state) => state.graph?.boxes);
  const selected = board.selected().ids.length;
  const minimap = useIsMinimapShown();
  return (
    <>
      {selected > 1 && !readOnly && (
        <Panel
          position="top-center"
          role="toolbar"
          aria-label={t`Selection`}
          className={`${BAR} m-0 mt-2 transform-none! -translate-x-1/2`}
        >
          <Buttons board={board} commands={ALIGN_COMMANDS} />
          <Rule />
          <Buttons board={board} commands={[DUPLICATE, EXTRACT]} />
        </Panel>
      )}
      <Panel position="bottom-left" role="toolbar" aria-label={t`Canvas tools`} className={`${BAR} m-2.5`}>
        <Buttons board={board} commands={[ZOOM_OUT, ZOOM_IN, FIT_VIEW]} />
        <IconButton
          icon={MapIcon}
          label={t`Minimap`}
          aria-pressed={minimap}
          className="aria-pressed:text-accent"
          onClick={() => useCanvas.setState({ minimap: !minimap })}
        />
        <Rule />
        {!readOnly && (
          <>
            <Buttons board={board} commands={[TIDY, ADD_NOTE]} />
            <Rule />
          </>
        )}
        <Buttons board={board} commands={[FIND, PALETTE, SHORTCUTS]} />
      </Panel>
      {minimap && <Minimap board={board} />}
    </>
  );
}
