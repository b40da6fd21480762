/** A command and all beneath it, each with the words that call it. */
export const allCommands = (command, name = command.name()) => [
  { name, command },
  ...command.commands.flatMap((child) => allCommands(child, `${name} ${child.name()}`)),
];

/** What `--help` prints. */
export function helpOf(command) {
  const usual = command.configureOutput();
  let text = "";
  command.configureOutput({
    writeOut(piece) {
      text += piece;
    },
  });
  command.outputHelp();
  command.configureOutput(usual);
  return text;
}
