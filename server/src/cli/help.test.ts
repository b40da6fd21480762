import { expect, test } from "vitest";
import { allCommands, helpOf } from "../testing/help.ts";
import { program } from "./program.ts";

const wordsOf = (line) => line.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));

const commands = allCommands(program);
const reached = [];
for (const { command } of commands) if (command.commands.length === 0) command.action(() => void reached.push(command));

test.each(commands)("$name has help, with an example that it accepts in any shell", async ({ name, command }) => {
  const [, block = ""] = helpOf(command).split(/\nExamples?:\n/);
  const examples = block.trim().split(/\n\s*/);
  for (const option of command.options) expect(option.description, option.flags).not.toBe("");
  expect(command.description()).not.toBe("");
  for (const example of examples) {
    expect(example).toMatch(new RegExp(`^${name}( |$)`));
    expect(example).not.toMatch(/['$|<>&;~%\\`]/);
    if (example.endsWith("--help")) continue;
    await program.parseAsync(wordsOf(example).slice(1), { from: "user" });
    expect(allCommands(command).map((each) => each.command)).toContain(reached.pop());
  }
});
