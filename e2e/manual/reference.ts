import { program } from "../../server/src/cli/program.ts";
import { settingsSchema } from "../../server/src/project/settings.ts";
import { allCommands } from "../../server/src/testing/help.ts";
import { KINDS } from "../../shared/src/kinds/registry.ts";
import { ERRORS, WARNINGS } from "../../shared/src/language/diagnostics.ts";
import { modelSchema } from "../../shared/src/language/model-settings.ts";
import { agentSchema, flowSchema, stepSchema } from "../../shared/src/language/schema.ts";
import { schemaTable, table } from "./schema-table.ts";

const code = (text) => `\`${text}\``;

const diagnostics = (head, causes) =>
  table(
    [head, "Cause"],
    Object.entries(causes).map(([name, cause]) => [code(name), cause]),
  );

function commands() {
  const rows = allCommands(program)
    .filter(({ command }) => command.commands.length === 0)
    .flatMap(({ name, command }) => {
      const usage = `${name.replace("signalbox ", "")}${command.usage().replace("[options]", "")}`;
      const options = command.options.filter(({ long }) => !["--project", "--json"].includes(long));
      return [
        [code(usage), "", command.description()],
        ...options.map(({ flags, description, defaultValue }) => [
          "",
          code(flags),
          defaultValue === undefined ? description : `${description} (default: ${code(defaultValue)})`,
        ]),
      ];
    });
  return table(["Command", "Option", "Meaning"], rows);
}

/** Each stands in one page, between `<!-- reference: NAME -->` and `<!-- /reference -->`. */
export const TABLES = {
  flow: () =>
    schemaTable(flowSchema, {
      triggers: "triggers.md",
      stream: "calling.md#streaming",
      degraded_output: "monitoring.md#degrade-levels",
      "limits.budget": "models.md#cost-and-budgets",
      agents: "kinds.md#agents-in-yaml",
      steps: "#keys-of-a-step",
      layout: "designer.md#layout",
    }),
  step: () =>
    schemaTable(stepSchema, {
      target: "kinds.md",
      condition: "#conditions",
      "cache.similar": "kinds.md#similar-questions",
      optional: "monitoring.md#degrade-levels",
    }),
  errors: () => diagnostics("Error", ERRORS),
  warnings: () => diagnostics("Warning", WARNINGS),
  agent: () =>
    schemaTable(agentSchema, {
      consumes: "gateway.md#routes",
      limiter: "#limits-on-calls",
      pool: "cluster.md",
    }),
  model: () => schemaTable(modelSchema, { structured_output: "#structured-output" }),
  settings: () =>
    schemaTable(settingsSchema, {
      models: "models.md#adding-a-model",
      mcp_servers: "tools.md#mcp-servers",
      limiters: "kinds.md#limits-on-calls",
      limits: "language.md#keys-of-a-flow",
      "gateway.max_backlog": "gateway.md#the-backlog",
      "gateway.agents": "monitoring.md#controls",
      "gateway.alerts": "monitoring.md#alerts",
      "gateway.degrade": "monitoring.md#degrade-levels",
      "cluster.max_concurrency": "cluster.md",
      "network.allow": "security.md#outgoing-calls",
      secrets: "#secrets",
      "storage.retention": "durability.md#retention",
      "storage.sync": "durability.md#power-cuts",
      "storage.max_size": "durability.md#a-full-disk",
      telemetry: "monitoring.md#traces",
      log_level: "monitoring.md#logs",
      public_url: "access.md",
    }),
  commands,
  ...Object.fromEntries(
    Object.entries(KINDS).map(([name, { settings }]) => [`kind ${name}`, () => schemaTable(settings)]),
  ),
};

export const MARKED = /<!-- reference: (.+?) -->\n(.*?)<!-- \/reference -->/gs;

export const withTables = (page) =>
  page.replace(MARKED, (_, name) => `<!-- reference: ${name} -->\n\n${TABLES[name]()}\n\n<!-- /reference -->`);
