import { t } from "@signalbox/shared/language/words";
import {
  ClipboardPaste,
  Copy,
  CopyPlus,
  Redo2,
  Scissors,
  SquareDashedMousePointer,
  Trash2,
  Undo2,
  Unlink,
} from "lucide-react";
import { copyText, paste, withClipboard } from "../gestures/clipboard.ts";
import { removeSelection } from "../gestures/removing.ts";
import type { Command } from "./command.ts";

export const DUPLICATE: Command = {
  title: t`Duplicate`,
  icon: CopyPlus,
  keys: ["Mod+D"],
  inMenu: "selection",
  action: ({ board, ids }) => ids.length > 0 && (() => paste(board, copyText(board))),
};

export const EDIT_COMMANDS: Command[] = [
  {
    title: t`Copy as YAML`,
    icon: Copy,
    keys: ["Mod+C"],
    keysOnlyShown: true,
    isLooking: true,
    inMenu: "selection",
    action: ({ board, ids }) =>
      ids.length > 0 && (() => withClipboard((clipboard) => clipboard.writeText(copyText(board)))),
  },
  {
    title: t`Cut`,
    icon: Scissors,
    keys: ["Mod+X"],
    keysOnlyShown: true,
    action: ({ board, ids }) =>
      ids.length > 0 &&
      (() =>
        withClipboard(async (clipboard) => {
          await clipboard.writeText(copyText(board));
          removeSelection(board, { heal: true });
        })),
  },
  {
    title: t`Paste`,
    icon: ClipboardPaste,
    keys: ["Mod+V"],
    keysOnlyShown: true,
    inMenu: "pane",
    action:
      ({ board, at }) =>
      () =>
        withClipboard(async (clipboard) => paste(board, await clipboard.readText(), at)),
  },
  DUPLICATE,
  {
    title: t`Delete`,
    icon: Trash2,
    keys: ["Delete", "Backspace"],
    inMenu: "selection",
    action: ({ board, ids, edges }) => ids.length + edges.length > 0 && (() => removeSelection(board, { heal: true })),
  },
  {
    title: t`Delete and leave the gap`,
    icon: Unlink,
    keys: ["Shift+Delete", "Shift+Backspace"],
    action: ({ board, steps }) => steps.length > 0 && (() => removeSelection(board, { heal: false })),
  },
  {
    title: t`Select all`,
    icon: SquareDashedMousePointer,
    keys: ["Mod+A"],
    isLooking: true,
    inMenu: "pane",
    action:
      ({ board }) =>
      () =>
        board.select({ steps: [...board.graph().steps.keys(), ...board.graph().notes.keys()] }),
  },
  {
    title: t`Undo`,
    icon: Undo2,
    keys: ["Mod+Z"],
    keysOnlyShown: true,
    action: ({ board }) => board.document.getState().past.length > 0 && (() => board.document.getState().undo()),
  },
  {
    title: t`Redo`,
    icon: Redo2,
    keys: ["Mod+Shift+Z"],
    keysOnlyShown: true,
    action: ({ board }) => board.document.getState().future.length > 0 && (() => board.document.getState().redo()),
  },
];
