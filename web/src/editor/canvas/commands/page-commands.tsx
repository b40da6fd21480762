import { useEffect } from "react";
import { TargetsContext, useTargets } from "../../targets.ts";
import { useBoard } from "../board.ts";
import { ask } from "../canvas-state.ts";
import { Questions } from "./questions.tsx";
import { useGlobalKeys } from "./use-keys.ts";

/** The command palette and Run's key, for the view that has no canvas. */
export function PageCommands() {
  const board = useBoard();
  useGlobalKeys(board);
  useEffect(() => () => ask(undefined), []);
  return (
    <TargetsContext value={useTargets()}>
      <Questions board={board} />
    </TargetsContext>
  );
}
