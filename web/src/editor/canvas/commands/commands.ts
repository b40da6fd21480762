import { t } from "@signalbox/shared/language/words";
import { DEBUG_COMMANDS } from "../../debug/commands.ts";
import { ALIGN_COMMANDS, TIDY } from "./arrange-commands.ts";
import { DRAW_COMMANDS } from "./draw-commands.ts";
import { EDIT_COMMANDS } from "./edit-commands.ts";
import { VIEW_COMMANDS } from "./view-commands.ts";

export const COMMAND_GROUPS = [
  { name: t`Draw`, commands: DRAW_COMMANDS },
  { name: t`Edit`, commands: EDIT_COMMANDS },
  { name: t`Arrange`, commands: [TIDY, ...ALIGN_COMMANDS] },
  { name: t`Run and view`, commands: VIEW_COMMANDS },
  { name: t`Debug`, commands: DEBUG_COMMANDS },
];

export const COMMANDS = COMMAND_GROUPS.flatMap(({ commands }) => commands);
