import { messageOf, StepFailure } from "@signalbox/shared/language/errors";
import { compileInput, schemaProblems } from "@signalbox/shared/language/input";
import { excerpt, type Json, type JsonObject } from "@signalbox/shared/language/json";
import type { ModelReply } from "../../models/messages.ts";
import { extractJson } from "./extract-json.ts";

/** `fault` fails the attempt, and `correction` is what a retry tells the model. */
export type Mistake = { fault: string; correction: string };
export type OutputReader = (reply: ModelReply) => { output: Json } | Mistake;

function valueReader(schema: JsonObject): (text: string) => ReturnType<OutputReader> {
  const problems = schemaProblems(schema, ["schema"]);
  if (problems.length > 0) throw new StepFailure("template_error", problems.map(({ message }) => message).join(" "));
  const check = compileInput(schema, "reply");
  const takesBareText = schema.type === "string" || Array.isArray(schema.enum);
  return (text) => {
    const { values, isUnclosed } = extractJson(text);
    const faults: string[] = [];
    for (const value of takesBareText ? [...values, text] : values) {
      try {
        return { output: check(value) };
      } catch (thrown) {
        faults.push(messageOf(thrown));
      }
    }
    const noValue = isUnclosed ? "holds JSON that is never closed" : "holds no JSON";
    const fault = faults[0] ? `does not fit the schema. ${faults[0]}` : `${noValue}: ${excerpt(text, 120)}.`;
    return {
      fault: `The model's reply ${fault}`,
      correction: `Your reply ${fault} Answer again, with nothing but JSON that fits the schema.`,
    };
  };
}

/** Makes a step's output of a reply that calls no tool. */
export function outputReader(schema: JsonObject | undefined): OutputReader {
  const readValue = schema && valueReader(schema);
  return ({ text, reasoning, finish_reason }) => {
    if (finish_reason === "length")
      return {
        fault: "The model's reply was cut off at its limit of tokens. Raise max_tokens, or ask for less.",
        correction: "Your reply was cut off because it was too long. Answer again from the start, more briefly.",
      };
    if (text === "" && reasoning)
      return {
        fault: "The model reasoned, but gave no answer.",
        correction: "Your reply held reasoning but no answer. Give the answer.",
      };
    return readValue ? readValue(text) : { output: { text } };
  };
}
