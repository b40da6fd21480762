import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import { printValue } from "@signalbox/shared/language/liquid";
import { isTemplate, Template } from "@signalbox/shared/language/template";
import type { Variables } from "@signalbox/shared/language/variables";
import type { Secrets } from "./secrets.ts";
import type { Settings } from "./settings.ts";

function parse(text: string): Template {
  try {
    return new Template(text);
  } catch (thrown) {
    throw new StepFailure("template_error", `In signalbox.yaml: ${messageOf(thrown)}`);
  }
}

const secretsOf = ({ references }: Template) =>
  references.flatMap(({ segments: [variable, name] }) => (variable === "secrets" ? [String(name)] : []));

/** Renders a text of the settings, which sees `vars` and `secrets`. Also gives the names of the secrets in it. */
export function renderSetting(text: string, { vars }: Settings, secrets: Secrets): { text: string; secrets: string[] } {
  if (!isTemplate(text)) return { text, secrets: [] };
  const template = parse(text);
  const rendered = template.render({ vars } as Variables, (name) => secrets.read(name));
  return { text: printValue(rendered), secrets: secretsOf(template) };
}
