import { t } from "@signalbox/shared/language/words";
import { GitFork, Split } from "lucide-react";
import { use } from "react";
import { flushSync } from "react-dom";
import { MenuItem, PointMenu } from "../../../ui/menu.tsx";
import type { Point } from "../../graph/geometry.ts";
import { TargetsContext } from "../../targets.ts";
import type { Board } from "../board.ts";
import { ask, type Question, useCanvas } from "../canvas-state.ts";
import { commandChoices, noteChoices, stepChoices, targetChoices } from "./choices.ts";
import { actionOf, situationOf } from "./command.ts";
import { COMMANDS } from "./commands.ts";
import { ExtractDialog } from "./extract-dialog.tsx";
import { KeyCaps } from "./key-caps.tsx";
import { type Choice, Picker } from "./picker.tsx";
import { ShortcutSheet } from "./shortcut-sheet.tsx";

/** Whatever the canvas is asking: a list to choose from, a menu or a dialog. */
export function Questions({ board }: { board: Board }) {
  const question = useCanvas((state) => state.question);
  const targets = use(TargetsContext);
  if (!question) return null;

  /** It closes before the answer is acted on, which may ask the next question or take the focus elsewhere. */
  function close(then?: () => void): void {
    if (useCanvas.getState().question !== question) return;
    flushSync(() => ask(undefined));
    board.focus();
    then?.();
  }
  const picker = (title: string, choices: Choice[], at?: Point) => (
    <Picker title={title} at={at} choices={choices} onClose={(choice) => close(choice?.choose)} />
  );

  switch (question.about) {
    case "target":
      return picker(question.title, targetChoices(targets, question.answer), question.at);
    case "step":
      return picker(question.title, [
        ...stepChoices(board.graph(), targets, question.answer).filter(({ id }) => id !== `step ${question.except}`),
        ...(question.withNotes ? noteChoices(board.graph(), question.answer) : []),
      ]);
    case "commands":
      return picker(t`Type a command, or a step to go to`, commandChoices(board, targets));
    case "kind":
      return <KindMenu question={question} close={close} />;
    case "menu":
      return <CommandMenu board={board} at={question.at} close={close} />;
    case "extraction":
      return <ExtractDialog board={board} ids={question.ids} onClose={() => close()} />;
    case "shortcuts":
      return <ShortcutSheet onClose={() => close()} />;
  }
}

type Close = (then?: () => void) => void;

function KindMenu({
  question: { at, title, answer },
  close,
}: {
  question: Extract<Question, { about: "kind" }>;
  close: Close;
}) {
  return (
    <PointMenu at={at} title={title} onClose={() => close()}>
      <MenuItem icon={GitFork} hint={t`Both steps start together.`} onSelect={() => close(() => answer("parallel"))}>
        {t`Parallel`}
      </MenuItem>
      <MenuItem icon={Split} hint={t`A condition chooses one of them.`} onSelect={() => close(() => answer("branch"))}>
        {t`Branch`}
      </MenuItem>
    </PointMenu>
  );
}

function CommandMenu({ board, at, close }: { board: Board; at: Point; close: Close }) {
  const situation = situationOf(board, at);
  const { step, edge, ids, edges } = situation;
  const count = ids.length + edges.length;
  const title = step?.id ?? (edge ? `${edge.from} → ${edge.to}` : count > 0 ? t`${count} selected` : t`Canvas`);
  const places = ["anywhere", count > 0 ? "selection" : "pane"];
  return (
    <PointMenu at={at} title={title} onClose={() => close()}>
      {COMMANDS.filter(({ inMenu = "" }) => places.includes(inMenu)).map((command) => {
        const action = actionOf(command, situation);
        return (
          action && (
            <MenuItem key={command.title} icon={command.icon} onSelect={() => close(action)}>
              <span className="flex items-center justify-between gap-2">
                {command.title}
                {command.keys?.[0] && <KeyCaps keys={command.keys[0]} />}
              </span>
            </MenuItem>
          )
        );
      })}
    </PointMenu>
  );
}
