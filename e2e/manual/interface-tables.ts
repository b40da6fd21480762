import { METRICS } from "../../server/src/api/metrics.ts";
import { runReport } from "../../server/src/api/rest/answers/runs.ts";
import { describedRoutes } from "../../server/src/api/rest/plugin.ts";
import { scopeOf } from "../../server/src/api/rest/route.ts";
import { program } from "../../server/src/cli/program.ts";
import { frameSchema } from "../../server/src/gateway/remote/frames.ts";
import { REFUSALS } from "../../server/src/refusal.ts";
import { allCommands } from "../../server/src/testing/help.ts";
import { asMarkdown, code, table, typesOf, unwrap } from "./schema-table.ts";

export function commands() {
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

const keysOf = (schema) => Object.keys(unwrap(schema).schema.shape);

export function routes() {
  const rows = describedRoutes().map((route) => {
    const { method, path, summary, body, takesBytes, query, headers = {} } = route;
    const takes = [
      query && code(`?${keysOf(query).join(", ")}`),
      takesBytes ? "the bytes" : body && keysOf(body).length > 0 && code(`{ ${keysOf(body).join(", ")} }`),
      ...Object.keys(headers).map(code),
    ];
    return [
      code(`${method} ${path.replace(/:(\w+)/g, (_, name) => name.toUpperCase())}`),
      summary,
      route.scope === "public" ? "none" : [scopeOf(route)].flat().map(code).join(", "),
      takes.filter(Boolean).join(", "),
    ];
  });
  return table(["Route", "To", "Scope", "Takes"], rows);
}

export const refusals = () =>
  table(
    ["Status", "Code", "Cause"],
    Object.entries(REFUSALS).map(([name, { status, cause }]) => [String(status), code(name), cause]),
  );

/** The fields whose name does not say it all. */
export function report() {
  const { steps, ...fields } = runReport.shape;
  const ofStep = Object.entries(steps.valueType.shape).map(([name, field]) => [`steps.ID.${name}`, field]);
  const rows = [...Object.entries(fields), ...ofStep].flatMap(([name, field]) => {
    const { schema, description, isOptional } = unwrap(field);
    const value = schema.element ?? schema;
    const choices = value.def.entries ? `${typesOf(value).join(", ")}. ` : "";
    return description ? [[code(name + (isOptional ? "?" : "")), choices + asMarkdown(description)]] : [];
  });
  return table(["Field", "Meaning"], rows);
}

export function frames() {
  const rows = frameSchema.options.map(({ shape: { type, ...fields }, description }) => {
    const names = Object.entries(fields).map(([name, field]) => name + (unwrap(field).isOptional ? "?" : ""));
    return [code(type.value), names.length > 0 ? code(names.join(", ")) : "", asMarkdown(description)];
  });
  return table(["From the client", "Fields", "Meaning"], rows);
}

export const metrics = () =>
  table(
    ["`signalbox_…`", "Type", "Labels", "Meaning"],
    Object.entries(METRICS).map(([name, [type, labels, help]]) => [
      code(name),
      type,
      labels.map(code).join(", "),
      help,
    ]),
  );
