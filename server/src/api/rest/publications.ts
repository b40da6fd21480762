import { z } from "zod";
import { Refusal } from "../../refusal.ts";
import { listPublished, listVersionsWithFigures } from "../../runtime/publishing/overview.ts";
import { describeFailures, publishing, publishRequest, versionNumber } from "../publishing.ts";
import { pageSize } from "../requests.ts";
import { route } from "./route.ts";

const pinned = { flow: z.string(), version: z.int(), revision: z.string().describe("The SHA-256 of the flow's text.") };

const version = z.object({
  ...pinned,
  replaced: z.int().nullable().describe("The version that was live before it."),
  note: z.string().nullable(),
  tests_passed: z.int(),
  published_by: z.string().describe("A key's name, or the user of the command line. Empty for the token."),
  published_at: z.iso.datetime(),
});

const publication = version.extend({
  live_since: z.iso.datetime(),
  differences: z
    .array(
      z.object({ type: z.enum(["flow", "agent", "limits"]), name: z.string(), change: z.enum(["edited", "deleted"]) }),
    )
    .describe("Where the project's files differ from what callers get."),
});

const figures = z
  .object({
    runs: z.int(),
    failed: z.int(),
    errors: z.array(z.object({ code: z.string(), step: z.string().nullable(), runs: z.int(), run_id: z.string() })),
    p50_ms: z.number().nullable(),
    p95_ms: z.number().nullable(),
    per_run: z.object({ tokens: z.number(), usd: z.number().nullable(), estimated: z.boolean() }).nullable(),
  })
  .describe("Of its newest 1,000 runs that succeeded or failed. Times are of those that succeeded.");

export const publicationRoutes = [
  route({
    method: "GET",
    path: "/publications",
    summary: "List the published flows",
    answers: {
      200: { description: "The version that callers get of each.", schema: z.object({ items: z.array(publication) }) },
    },
    handle: async ({ runtime }) => ({ body: { items: await listPublished(runtime) } }),
  }),
  route({
    method: "GET",
    path: "/flows/:name/versions",
    summary: "List a flow's versions, newest first",
    query: z.strictObject({
      cursor: z
        .string()
        .regex(/^\d{1,9}$/, "must be a next_cursor of an earlier answer")
        .optional(),
      limit: pageSize(50).optional(),
    }),
    answers: {
      200: {
        description: "Each version with its errors, time and cost.",
        schema: z.object({
          items: z.array(version.extend({ live: z.boolean(), figures })),
          next_cursor: z.string().nullable(),
        }),
      },
    },
    handle: async ({ runtime }, { params, query: { limit = 10, cursor } }) => ({
      body: await listVersionsWithFigures(runtime, String(params.name), limit, cursor ? Number(cursor) : undefined),
    }),
  }),
  route({
    method: "POST",
    path: "/flows/:name/publish",
    summary: "Run a flow's tests, and publish it if they pass",
    body: publishRequest,
    answers: {
      200: {
        description: "The version that callers now get. It is `unchanged` if they had it already.",
        schema: z.object({ outcome: z.enum(["published", "unchanged"]), ...pinned, tests_passed: z.int() }),
      },
    },
    async handle({ runtime }, { params, body, audit, caller }) {
      const result = await publishing(runtime, audit, caller.actor.who).publish(String(params.name), body);
      if (result.outcome === "tests_failed")
        throw new Refusal("tests_failed", describeFailures(result.flow, result.tests));
      return { body: result };
    },
  }),
  route({
    method: "POST",
    path: "/flows/:name/rollback",
    summary: "Give callers another version",
    body: z.strictObject({
      version: versionNumber.optional().describe("The one that the live one replaced when left out."),
    }),
    answers: {
      200: {
        description: "The version that callers now get.",
        schema: z.object({ ...pinned, previous: z.int().nullable() }),
      },
    },
    handle: async ({ runtime }, { params, body, audit, caller }) => ({
      body: await publishing(runtime, audit, caller.actor.who).rollBack(String(params.name), body.version),
    }),
  }),
  route({
    method: "POST",
    path: "/flows/:name/unpublish",
    summary: "Unpublish a flow",
    answers: {
      200: {
        description: "Callers get the file again, and triggers stop.",
        schema: z.object({ flow: z.string(), version: z.null(), previous: z.int() }),
      },
    },
    handle: async ({ runtime }, { params, audit, caller }) => ({
      body: await publishing(runtime, audit, caller.actor.who).unpublish(String(params.name)),
    }),
  }),
];
