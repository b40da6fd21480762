import { z } from "zod";
import { VERDICTS } from "../language/citations.ts";
import { anyJson, field, name } from "../language/fields.ts";
import { t } from "../language/words.ts";
import { asText, defineKind } from "./kind.ts";
import { modelProblems } from "./llm.ts";
import { NUMBER, PASSAGES, TEXT } from "./outputs.ts";

export const checkCitations = defineKind({
  title: "Check citations",
  help: "Checks each claim of an answer against the passages that it cites, and gives verdicts and a score.",
  settings: z.strictObject({
    documents: field(anyJson.optional(), {
      title: "Passages",
      description:
        "The list that the answer was written from; [1] is its first. The payload's documents when left out.",
      control: "value",
      placeholder: "{{ steps.rerank.documents }}",
    }),
    model: field(name.optional(), {
      title: "Model",
      description: "Judges the claims that pass the rules. With none, they are not checked, and none is supported.",
      control: "optional-model",
    }),
    answer: field(z.string().optional(), {
      title: "Answer",
      description: "The payload's answer or text when left out.",
      placeholder: "{{ payload.text }}",
      advanced: true,
    }),
  }),
  initial: {},
  output: () => ({
    properties: {
      answer: TEXT,
      verdict: { ...TEXT, enum: [...VERDICTS] },
      score: NUMBER,
      counts: { properties: Object.fromEntries(VERDICTS.map((verdict) => [verdict, NUMBER])) },
      claims: { type: "array", items: { properties: { text: TEXT, verdict: TEXT, reason: TEXT } } },
      documents: PASSAGES,
    },
  }),
  summary: ({ model }) => (model == null ? t`rules only` : t`rules, then ${asText(model)}`),
  problems: (written, known) => (written.model == null ? [] : modelProblems(written, known?.models)),
});
