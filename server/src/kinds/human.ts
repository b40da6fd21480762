import type { SettingsOf } from "@signalbox/shared/kinds/registry";
import { StepFailure } from "@signalbox/shared/language/errors";
import { schemaProblems } from "@signalbox/shared/language/input";
import { printValue } from "@signalbox/shared/language/liquid";
import type { Handler } from "./handler.ts";

export const human: Handler<SettingsOf<"human">> = {
  // Its question is stored in the same commit as all that led to it.
  isPure: true,
  async handle({ work, settings: { prompt, form }, variables }) {
    const problems = form ? schemaProblems(form, ["form"]) : [];
    if (problems.length > 0) throw new StepFailure("template_error", problems.map(({ message }) => message).join(" "));
    const answer = await work.ask({ prompt: printValue(prompt), payload: variables.message.payload, form });
    if (!answer.approve) throw new StepFailure("rejected", answer.comment || "A person refused it.");
    return answer.payload;
  },
};
