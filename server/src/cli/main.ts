#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError } from "commander";
import { version } from "../../../package.json";
import { Refusal } from "../refusal.ts";
import { EXIT, print, reserveStandardOutput } from "./output.ts";

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

function count(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError("It is a number from 1 to 9999.");
  return Number(text);
}

const program = new Command("signalbox")
  .description("Draw, run and inspect multi-agent workflows.")
  .version(version)
  .exitOverride()
  .configureOutput({ writeOut: (text) => void print(text, "") });

// Each command is loaded when it is chosen, so that `validate` does not pay for the server.
const command = (signature: string, description: string, parent = program) =>
  parent.command(signature).description(description).option("--project <dir>", "the project's folder", ".");
const finish = (status: number) => {
  process.exitCode = status;
};

command("init [dir]", "write the starter project")
  .option("--json", "print one JSON value")
  .action(async (dir, options) => finish(await (await import("./init.ts")).init(dir ?? options.project, options)));

command("serve", "serve the designer and the API, and run flows")
  .option("--port <n>", "the port; 0 picks a free one (default: 4400, or the next that is free)", port)
  .option("--host <host>", "the address to listen on", "127.0.0.1")
  .option("--json", "print the address as one JSON value")
  .action(async (options) => finish(await (await import("./serve.ts")).serve(options)));

command("worker", "take calls from the cluster's queue; needs SIGNALBOX_DATABASE_URL")
  .option("--pool <name>", "take only the calls of agents with this pool", "default")
  .option("--max-concurrency <n>", "calls at once (default: cluster.max_concurrency of the settings, or 20)", count)
  .option("--json", "print one JSON value when it is ready")
  .action(async (options) => finish(await (await import("./worker.ts")).worker(options)));

command("validate <files...>", "report the problems of flows and their tests")
  .option("--json", "print one JSON value")
  .action(async (files, options) => finish(await (await import("./validate.ts")).validate(files, options)));

command("run <file>", "run one flow, with no server")
  .option("--input <json>", "the input, as JSON or as @FILE", "{}")
  .option("--file <property=path>", "put a file in the input; may be repeated", (one, earlier: string[] = []) => [
    ...earlier,
    one,
  ])
  .option("--json", "print the run's report as one JSON value")
  .action(async (file, options) => finish(await (await import("./run.ts")).run(file, options)));

command("publish <flow>", "run a flow's tests, and pin it with its sub-flows and YAML agents for callers")
  .option("--note <text>", "what has changed")
  .option("--json", "print one JSON value")
  .action(async (flow, options) => finish(await (await import("./publish.ts")).publish(flow, options)));

command("versions <flow>", "list a flow's published versions")
  .option("--json", "print one JSON value")
  .action(async (flow, options) => finish(await (await import("./publish.ts")).versions(flow, options)));

command("rollback <flow> [version]", "give callers another version (default: the one before)")
  .option("--json", "print one JSON value")
  .action(async (flow, version, options) =>
    finish(await (await import("./publish.ts")).rollBack(flow, version, options)),
  );

command("unpublish <flow>", "give callers the file again, and stop the flow's triggers")
  .option("--json", "print one JSON value")
  .action(async (flow, options) => finish(await (await import("./publish.ts")).unpublish(flow, options)));

command("test [files...]", "run flow tests: all of the project's, or those of these files, flows or folders")
  .option("--case <text>", "only the cases with this in their name")
  .option("--junit <file>", "also write the results as JUnit XML")
  .option("--json", "print the results as one JSON value")
  .action(async (files, options) => finish(await (await import("./test.ts")).test(files, options)));

command("export <flow>", "print a flow's text")
  .option("--bundle", "a zip of it, with the flows and YAML agents that it needs")
  .option("-o, --output <file>", "write it to a new file")
  .option("--json", "print one JSON value")
  .action(async (flow, options) => finish(await (await import("./export.ts")).exportFlow(flow, options)));

command("import <file>", "add a flow or a bundle to the project")
  .option("--replace", "replace the flows and agents of the same names")
  .option("--json", "print one JSON value")
  .action(async (file, options) => finish(await (await import("./import.ts")).importFlow(file, options)));

command("schema", "print the JSON Schema of a flow")
  .option("--write", "write it into the project, for editors to find")
  .option("--json", "print one JSON value")
  .action(async (options) => finish(await (await import("./schema.ts")).schema(options)));

command("ingest <collection> <paths...>", "add files and folders to a collection, or bring them up to date")
  .option("--metadata <json>", "a JSON object that each document gets, for filters")
  .option("--prune", "also remove the files that these folders no longer have")
  .option("--json", "print one JSON value")
  .action(async (collection, paths, options) =>
    finish(await (await import("./ingest.ts")).ingest(collection, paths, options)),
  );

const knowledge = program.command("knowledge").description("list, search, delete and reindex collections");

command("list", "list the collections", knowledge)
  .option("--json", "print one JSON value")
  .action(async (options) => finish(await (await import("./knowledge.ts")).list(options)));

command("search <collections> <query>", "search collections, named with commas", knowledge)
  .option("--top-k <n>", "how many passages (default: 5)")
  .option("--json", "print one JSON value")
  .action(async (names, query, options) =>
    finish(await (await import("./knowledge.ts")).search(names, query, options)),
  );

command("delete <collection> [source]", "delete a collection, or one of its files or documents", knowledge)
  .option("--json", "print one JSON value")
  .action(async (name, source, options) =>
    finish(await (await import("./knowledge.ts")).remove(name, source, options)),
  );

command("reindex [collection]", "make the search index anew from the stored passages", knowledge)
  .option("--embeddings", "also embed every passage again")
  .option("--json", "print one JSON value")
  .action(async (name, options) => finish(await (await import("./knowledge.ts")).reindex(name, options)));

command("backup <file>", "write the whole database to a file, also while it is being served")
  .option("--replace", "replace an earlier backup of that name")
  .option("--json", "print one JSON value")
  .action(async (file, options) => finish(await (await import("./backup.ts")).backup(file, options)));

command("restore <file>", "fill an empty database, SQLite or PostgreSQL, from a backup")
  .option("--replace", "also if the database has data, all of which is lost")
  .option("--json", "print one JSON value")
  .action(async (file, options) => finish(await (await import("./backup.ts")).restore(file, options)));

const keys = program.command("keys").description("make, list and revoke the keys of callers and remote agents");
const names = (text: string, earlier: string[] = []) => [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];

command("create <name>", "make a key, and print it this once", keys)
  .option("--scopes <scopes>", "what it may do in the API, with commas: run, read, edit", names)
  .option("--flows <names>", "the flows that it may run (default with the scope run: all)", names)
  .option("--rate <rate>", "the most requests that it may make, such as 10/s or 600/m")
  .option("--agents <names>", "the agents that it may declare (default with no scopes: its own name)", names)
  .option("--tools <names>", "the tools that it may declare", names)
  .option("--json", "print one JSON value")
  .action(async (name, options) => finish(await (await import("./keys.ts")).createKey(name, options)));

command("list", "list the keys", keys)
  .option("--json", "print one JSON value")
  .action(async (options) => finish(await (await import("./keys.ts")).listKeys(options)));

command("revoke <name>", "revoke a key, and close its connections", keys)
  .option("--json", "print one JSON value")
  .action(async (name, options) => finish(await (await import("./keys.ts")).revokeKey(name, options)));

reserveStandardOutput();
try {
  await program.parseAsync();
} catch (thrown) {
  if (!(thrown instanceof Refusal || thrown instanceof CommanderError)) throw thrown;
  const isHelp = thrown instanceof CommanderError && thrown.exitCode === 0;
  if (thrown instanceof Refusal) console.error(thrown.message);
  const code = thrown instanceof Refusal ? thrown.code : "bad_request";
  if (!isHelp && process.argv.includes("--json"))
    await print(JSON.stringify({ error: { code, message: thrown.message } }));
  finish(isHelp ? EXIT.ok : EXIT.refused);
}
// An agent in code may leave timers or sockets behind, which must not keep the command from ending.
await print("", "");
process.exit();
