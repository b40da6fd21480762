import { Command, InvalidArgumentError } from "commander";
import { version } from "../../../package.json";
import { print } from "./output.ts";

function port(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError("A port is a number from 0 to 65535.");
  return Number(text);
}

function count(text: string): number {
  if (!/^[1-9]\d{0,3}$/.test(text)) throw new InvalidArgumentError("It is a number from 1 to 9999.");
  return Number(text);
}

/** They are typed the same in every shell: no quotes but double ones, no variables and no pipes. */
const examples = (...lines: string[]) =>
  `\n${lines.length > 1 ? "Examples" : "Example"}:\n${lines.map((line) => `  signalbox ${line}`).join("\n")}`;

export const program = new Command("signalbox")
  .description("Draw, run and inspect multi-agent workflows.")
  .version(version)
  .addHelpText("after", examples("init shop", "serve --project shop", "run --help"))
  .exitOverride()
  .configureOutput({ writeOut: (text) => void print(text, "") });

// Each command is loaded when it is chosen, so that `validate` does not pay for the server.
const command = (signature: string, description: string, example: string, parent = program) =>
  parent
    .command(signature)
    .description(description)
    .addHelpText("after", examples(example))
    .option("--project <dir>", "the project's folder", ".");
const finish = (status: number) => {
  process.exitCode = status;
};

command("init [dir]", "write the starter project", "init shop")
  .option("--json", "print one JSON value")
  .action(async (dir, options) => finish(await (await import("./init.ts")).init(dir ?? options.project, options)));

command("serve", "serve the designer and the API, and run flows", "serve --project shop --port 5000")
  .option("--port <n>", "the port; 0 picks a free one (default: 4400, or the next that is free)", port)
  .option("--host <host>", "the address to listen on", "127.0.0.1")
  .option("--json", "print the address as one JSON value")
  .action(async (options) => finish(await (await import("./serve.ts")).serve(options)));

command(
  "worker",
  "take calls from the cluster's queue; needs SIGNALBOX_DATABASE_URL",
  "worker --pool gpu --max-concurrency 4",
)
  .option("--pool <name>", "take only the calls of agents with this pool", "default")
  .option("--max-concurrency <n>", "calls at once (default: cluster.max_concurrency of the settings, or 20)", count)
  .option("--json", "print one JSON value when it is ready")
  .action(async (options) => finish(await (await import("./worker.ts")).worker(options)));

command("validate <files...>", "report the problems of flows and their tests", "validate flows/*.yaml")
  .option("--json", "print one JSON value")
  .action(async (files, options) => finish(await (await import("./validate.ts")).validate(files, options)));

command(
  "run <file>",
  "run one flow, by its file or its name, with no server",
  'run flows/support_desk.yaml --input "@question.json"',
)
  .option("--input <json>", "the input, as JSON or as @FILE", "{}")
  .option("--file <property=path>", "put a file in the input; may be repeated", (one, earlier: string[] = []) => [
    ...earlier,
    one,
  ])
  .option("--json", "print the run's report as one JSON value")
  .action(async (file, options) => finish(await (await import("./run.ts")).run(file, options)));

command(
  "publish <flow>",
  "run a flow's tests, and pin it with its sub-flows and YAML agents for callers",
  'publish support_desk --note "Ask before large refunds"',
)
  .option("--note <text>", "what has changed")
  .option("--json", "print one JSON value")
  .action(async (flow, options) => finish(await (await import("./publish.ts")).publish(flow, options)));

command("versions <flow>", "list a flow's published versions", "versions support_desk")
  .option("--json", "print one JSON value")
  .action(async (flow, options) => finish(await (await import("./publish.ts")).versions(flow, options)));

command(
  "rollback <flow> [version]",
  "give callers another version (default: the one before)",
  "rollback support_desk 3",
)
  .option("--json", "print one JSON value")
  .action(async (flow, version, options) =>
    finish(await (await import("./publish.ts")).rollBack(flow, version, options)),
  );

command("unpublish <flow>", "give callers the file again, and stop the flow's triggers", "unpublish support_desk")
  .option("--json", "print one JSON value")
  .action(async (flow, options) => finish(await (await import("./publish.ts")).unpublish(flow, options)));

command(
  "test [files...]",
  "run flow tests: all of the project's, or those of these files, flows or folders",
  "test support_desk --case refund",
)
  .option("--case <text>", "only the cases with this in their name")
  .option("--junit <file>", "also write the results as JUnit XML")
  .option("--json", "print the results as one JSON value")
  .action(async (files, options) => finish(await (await import("./test.ts")).test(files, options)));

command("export <flow>", "print a flow's text", "export support_desk --bundle -o support_desk.zip")
  .option("--bundle", "a zip of it, with the flows and YAML agents that it needs")
  .option("-o, --output <file>", "write it to a new file")
  .option("--json", "print one JSON value")
  .action(async (flow, options) => finish(await (await import("./export.ts")).exportFlow(flow, options)));

command("import <file>", "add a flow or a bundle to the project", "import support_desk.zip")
  .option("--replace", "replace the flows and agents of the same names")
  .option("--json", "print one JSON value")
  .action(async (file, options) => finish(await (await import("./import.ts")).importFlow(file, options)));

command("schema", "print the JSON Schema of a flow", "schema --write")
  .option("--write", "write it into the project, for editors to find")
  .option("--json", "print one JSON value")
  .action(async (options) => finish(await (await import("./schema.ts")).schema(options)));

command(
  "ingest <collection> <paths...>",
  "add files and folders to a collection, or bring them up to date",
  "ingest handbook docs/manuals faq.md",
)
  .option("--metadata <json>", "a JSON object that each document gets, for filters")
  .option("--prune", "also remove the files that these folders no longer have")
  .option("--json", "print one JSON value")
  .action(async (collection, paths, options) =>
    finish(await (await import("./ingest.ts")).ingest(collection, paths, options)),
  );

const knowledge = program
  .command("knowledge")
  .description("list, search, delete and reindex collections")
  .addHelpText("after", examples("knowledge search handbook refund"));

command("list", "list the collections", "knowledge list", knowledge)
  .option("--json", "print one JSON value")
  .action(async (options) => finish(await (await import("./knowledge.ts")).list(options)));

command(
  "search <collections> <query>",
  "search collections, named with commas",
  'knowledge search handbook "How long does a refund take?"',
  knowledge,
)
  .option("--top-k <n>", "how many passages (default: 5)")
  .option("--json", "print one JSON value")
  .action(async (names, query, options) =>
    finish(await (await import("./knowledge.ts")).search(names, query, options)),
  );

command(
  "delete <collection> [source]",
  "delete a collection, or one of its files or documents",
  "knowledge delete handbook faq.md",
  knowledge,
)
  .option("--json", "print one JSON value")
  .action(async (name, source, options) =>
    finish(await (await import("./knowledge.ts")).remove(name, source, options)),
  );

command(
  "reindex [collection]",
  "make the search index anew from the stored passages",
  "knowledge reindex handbook --embeddings",
  knowledge,
)
  .option("--embeddings", "also embed every passage again")
  .option("--json", "print one JSON value")
  .action(async (name, options) => finish(await (await import("./knowledge.ts")).reindex(name, options)));

command("backup <file>", "write the whole database to a file, also while it is being served", "backup shop.backup")
  .option("--replace", "replace an earlier backup of that name")
  .option("--json", "print one JSON value")
  .action(async (file, options) => finish(await (await import("./backup.ts")).backup(file, options)));

command("restore <file>", "fill an empty database, SQLite or PostgreSQL, from a backup", "restore shop.backup")
  .option("--replace", "also if the database has data, all of which is lost")
  .option("--json", "print one JSON value")
  .action(async (file, options) => finish(await (await import("./backup.ts")).restore(file, options)));

const keys = program
  .command("keys")
  .description("make, list and revoke the keys of callers and remote agents")
  .addHelpText("after", examples("keys create auditor --scopes read"));
const names = (text: string, earlier: string[] = []) => [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];

command(
  "create <name>",
  "make a key, and print it this once",
  "keys create web_shop --flows support_desk --rate 600/m",
  keys,
)
  .option("--scopes <scopes>", "what it may do in the API, with commas: run, read, edit", names)
  .option("--flows <names>", "the flows that it may run (default with the scope run: all)", names)
  .option("--rate <rate>", "the most requests that it may make, such as 10/s or 600/m")
  .option("--agents <names>", "the agents that it may declare (default with no scopes: its own name)", names)
  .option("--tools <names>", "the tools that it may declare", names)
  .option("--json", "print one JSON value")
  .action(async (name, options) => finish(await (await import("./keys.ts")).createKey(name, options)));

command("list", "list the keys", "keys list", keys)
  .option("--json", "print one JSON value")
  .action(async (options) => finish(await (await import("./keys.ts")).listKeys(options)));

command("revoke <name>", "revoke a key, and close its connections", "keys revoke web_shop", keys)
  .option("--json", "print one JSON value")
  .action(async (name, options) => finish(await (await import("./keys.ts")).revokeKey(name, options)));
