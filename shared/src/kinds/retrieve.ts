import { z } from "zod";
import { field, positiveDuration } from "../language/fields.ts";
import { searchFields } from "../language/knowledge.ts";
import { asText, defineKind } from "./kind.ts";
import { PASSAGES } from "./outputs.ts";

export const retrieve = defineKind({
  title: "Retrieve",
  help: "Finds passages in collections. The output is { query, documents, failed }, best first.",
  settings: z.strictObject({
    collections: field(searchFields.collections, {
      title: "Collections",
      description: "One name, or a list.",
      control: "collections",
    }),
    query: field(searchFields.query, {
      title: "Query",
      description: "Plain text, or a list of texts to search for at once.",
      control: "long-text",
      placeholder: "{{ input.question }}",
    }),
    top_k: field(searchFields.top_k, { title: "Passages", description: "How many to give. 5 when left out." }),
    filter: field(searchFields.filter, {
      title: "Filter",
      description: "Metadata that a document must have: a value, a list of values, or a range such as { gte: 2024 }.",
      control: "pairs",
      advanced: true,
    }),
    mode: field(searchFields.mode, {
      title: "Search by",
      description: "hybrid, the default, uses keywords, and vectors too if there is an embedding model.",
      advanced: true,
    }),
    min_similarity: field(searchFields.min_similarity, {
      title: "Least similarity",
      description: "Vector search leaves out passages whose cosine is lower.",
      advanced: true,
    }),
    timeout: field(positiveDuration.optional(), {
      title: "Time for each source",
      description: "A collection or model that is slower is left out, and named. 10s when left out.",
      control: "duration",
      advanced: true,
    }),
  }),
  initial: { query: "{{ payload }}" },
  output: () => ({ properties: { query: {}, documents: PASSAGES, failed: { type: "array" } } }),
  summary: ({ collections }) => [collections].flat().map(asText).join(", "),
});
