import { agentSchema as declaredAgent, toolSchema as declaredTool } from "../../server/src/gateway/remote/frames.ts";
import { agentControls, gatewaySchema } from "../../server/src/project/gateway-settings.ts";
import { mcpServerSchema } from "../../server/src/project/mcp-settings.ts";
import { settingsSchema } from "../../server/src/project/settings.ts";
import { telemetrySchema } from "../../server/src/project/telemetry-settings.ts";
import { toolFields } from "../../server/src/project/tool-settings.ts";
import { caseSchema, mockSchema, OBSERVED } from "../../shared/src/flow-tests/schema.ts";
import { KINDS } from "../../shared/src/kinds/registry.ts";
import { conditionSchema, OPERATORS } from "../../shared/src/language/condition-schema.ts";
import { ERRORS, WARNINGS } from "../../shared/src/language/diagnostics.ts";
import { drillSchema, selectorShape } from "../../shared/src/language/drills.ts";
import { modelSchema } from "../../shared/src/language/model-settings.ts";
import { routeSchema, topicSchema } from "../../shared/src/language/routes.ts";
import { agentSchema, flowSchema, stepSchema } from "../../shared/src/language/schema.ts";
import { triggerSchema, webhookSchema } from "../../shared/src/language/triggers.ts";
import { commands, frames, metrics, refusals, report, routes } from "./interface-tables.ts";
import { asMarkdown, code, schemaTable, table, unwrap } from "./schema-table.ts";

const glossary = (heads, meanings) =>
  table(
    heads,
    Object.entries(meanings).map(([name, meaning]) => [code(name), asMarkdown(meaning)]),
  );

const without = ({ shape }, keys) => ({
  shape: Object.fromEntries(Object.entries(shape).filter(([key]) => !keys.includes(key))),
});
const within = (schema, key) => unwrap(unwrap(schema).schema.shape[key]);

const SELECTORS = Object.keys(selectorShape);
const { tool, topic } = mockSchema.shape;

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
  errors: () => glossary(["Error", "Cause"], ERRORS),
  warnings: () => glossary(["Warning", "Cause"], WARNINGS),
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
      public_url: "deployment.md#a-reverse-proxy",
    }),
  operators: () =>
    glossary(
      ["Operator", "Holds if"],
      Object.fromEntries(OPERATORS.map((name) => [name, within(conditionSchema, name).description])),
    ),
  route: () => schemaTable(routeSchema, { when: "language.md#conditions", retry: "language.md#keys-of-a-step" }),
  topic: () => schemaTable(topicSchema),
  schedule: () => schemaTable(without(triggerSchema, ["webhook"]), { missed: "#missed-ticks" }),
  webhook: () =>
    schemaTable(webhookSchema, {
      signature: "#secrets-and-signatures",
      input: "#what-the-flow-gets",
      delivery_id: "#repeats",
    }),
  case: () => schemaTable(caseSchema, { rows: "#rows", mocks: "#mocks", drills: "#drills", expect: "#expectations" }),
  observed: () => glossary(["Variable", "Value"], OBSERVED),
  "mocked calls": () =>
    schemaTable({ shape: { ...selectorShape, tool, topic } }, { in: null, when: "language.md#conditions" }),
  mock: () => schemaTable(without(mockSchema, [...SELECTORS, "tool", "topic"]), { usage: null }),
  drill: () => schemaTable(without(drillSchema, SELECTORS), { fail: "#mocks" }),
  "tool limits": () => schemaTable({ shape: toolFields }, { limiter: "kinds.md#limits-on-calls" }),
  "mcp server": () =>
    schemaTable(without(mcpServerSchema, Object.keys(toolFields)), { approval: "#limits-and-approval" }),
  telemetry: () => schemaTable(telemetrySchema, { content: "#content" }),
  controls: () => schemaTable(agentControls, { weights: "gateway.md#versions-and-weights", alerts: "#alerts" }),
  alerts: () => schemaTable(within(gatewaySchema, "alerts").schema),
  degrade: () =>
    schemaTable(within(gatewaySchema, "degrade").schema, {
      level_1: "#alerts",
      level_2: "#alerts",
      level_3: "#alerts",
    }),
  "declared agent": () => schemaTable(declaredAgent, { version: "gateway.md#versions-and-weights" }),
  "declared tool": () => schemaTable(without(declaredTool, ["name", "version", "concurrency"])),
  commands,
  frames,
  metrics,
  refusals,
  report,
  routes,
  ...Object.fromEntries(
    Object.entries(KINDS).map(([name, { settings }]) => [`kind ${name}`, () => schemaTable(settings)]),
  ),
};

export const MARKED = /<!-- reference: (.+?) -->\n(.*?)<!-- \/reference -->/gs;

export const withTables = (page) =>
  page.replace(MARKED, (_, name) => `<!-- reference: ${name} -->\n\n${TABLES[name]()}\n\n<!-- /reference -->`);
