import { expect, test } from "vitest";
import { program } from "../../server/src/cli/program.ts";
import { testApi } from "../../server/src/testing/api.ts";
import { allCommands, helpOf } from "../../server/src/testing/help.ts";
import { flowJsonSchema } from "../../shared/src/kinds/flow-json-schema.ts";
import { apiBreaks } from "./api-breaks.mjs";
import { commandBreaks, commandLine } from "./command-line.mjs";
import { RELEASES } from "./releases.ts";
import { flowSchemaBreaks } from "./schema-breaks.mjs";

/** Differences that break no caller, since the release did not do what its snapshot says. */
const CORRECTED = {
  // It refused a request without these too, but marked no query parameter as required.
  b42641d: ["POST /api/v1/files query name is now required", "GET /api/v1/messages/stream query topic is now required"],
};

const commands = new Map(allCommands(program).map(({ name, command }) => [name, command]));
const todaysCommands = await commandLine((path) => helpOf(commands.get(["signalbox", ...path].join(" "))));

test.each(RELEASES)("the HTTP API still has all that $name had", async ({ name, read }) => {
  const { body } = await (await testApi({})).owner.api("GET", "/openapi.json");
  expect(apiBreaks(read("openapi"), body)).toEqual(CORRECTED[name] ?? []);
});

test.each(RELEASES)("the flow schema still takes all that $name took", ({ read }) => {
  expect(flowSchemaBreaks(read("flow-schema"), JSON.parse(JSON.stringify(flowJsonSchema())))).toEqual([]);
});

test.each(RELEASES)("the command line still has all that $name had", ({ read }) => {
  const released = read("commands");
  expect(commandBreaks(released, todaysCommands)).toEqual([]);
  // Help does not show that an option must be given.
  const mandatory = Object.keys(released).flatMap((name) =>
    commands.get(name).options.filter((each) => each.mandatory),
  );
  expect(mandatory.map(({ flags }) => flags)).toEqual([]);
});
