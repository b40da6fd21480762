import { CommanderError } from "commander";
import { Refusal } from "../refusal.ts";
import { EXIT, print, reserveStandardOutput, tell } from "./output.ts";
import { program } from "./program.ts";

reserveStandardOutput();
try {
  await program.parseAsync();
} catch (thrown) {
  if (!(thrown instanceof Refusal || thrown instanceof CommanderError)) {
    // Thrown on, it would reach the handler that outlives agents' stray errors, and the command might never end.
    console.error(thrown);
    process.exit(EXIT.failed);
  }
  const isHelp = thrown instanceof CommanderError && thrown.exitCode === 0;
  if (thrown instanceof Refusal) tell(thrown.message);
  const code = thrown instanceof Refusal ? thrown.code : "bad_request";
  if (!isHelp && process.argv.includes("--json"))
    await print(JSON.stringify({ error: { code, message: thrown.message } }));
  process.exitCode = isHelp ? EXIT.ok : EXIT.refused;
}
// An agent in code may leave timers or sockets behind, which must not keep the command from ending.
await print("", "");
process.exit();
