import { wholeNumber } from "@signalbox/shared/language/fields";
import { z } from "zod";
import { publish, rollBack, unpublish } from "../runtime/publishing/publish.ts";
import type { TestOutcome } from "../runtime/publishing/testing.ts";
import type { Runtime } from "../runtime/runtime.ts";
import type { Audit } from "./audit.ts";

export const publishRequest = z.strictObject({
  note: z
    .string()
    .max(500, "must be at most 500 characters long")
    .optional()
    .describe("What has changed, for the list of versions."),
  revision: z
    .string()
    .optional()
    .describe("The SHA-256 of the flow's text. If the file holds another, nothing is published."),
});

export const versionNumber = wholeNumber(1, 2 ** 31 - 1);

/** Changes what is published, and notes it in the audit log. `by` is a key's or a user's name, and empty for the token. */
export const publishing = (runtime: Runtime, audit: Audit, by: string) => ({
  async publish(flow: string, request: z.infer<typeof publishRequest>) {
    const result = await publish(runtime, flow, { ...request, by });
    if (result.outcome === "published")
      await audit("flow.published", flow, {
        version: result.version,
        revision: result.revision,
        note: request.note || undefined,
      });
    return result;
  },

  async rollBack(flow: string, version?: number) {
    const result = await rollBack(runtime, flow, version);
    if (result.version !== result.previous)
      await audit("flow.rolled_back", flow, { version: result.version, previous: result.previous });
    return result;
  },

  async unpublish(flow: string) {
    const result = await unpublish(runtime, flow);
    await audit("flow.unpublished", flow, { previous: result.previous });
    return result;
  },
});

const SHOWN_FAILURES = 10;

export function describeFailures(flow: string, { passed, failures }: TestOutcome): string {
  return [
    `"${flow}" was not published, because ${failures.length} of its ${passed + failures.length} tests failed.`,
    ...failures
      .slice(0, SHOWN_FAILURES)
      .map(({ name, problems }) => [name, ...problems].join("\n").replaceAll("\n", "\n  ")),
  ].join("\n");
}
