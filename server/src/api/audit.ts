import { z } from "zod";
import { type Audit, type AuditDetail, AuditLog, WAYS_IN } from "../store/audit-log.ts";
import type { Caller } from "./caller.ts";
import { pageSize } from "./requests.ts";
import type { ApiServices } from "./services.ts";

export type { Audit };

export const auditFilter = z.strictObject({
  action: z
    .string()
    .regex(/^[a-z_.]+$/, "must be an action such as flow.published, or its first part")
    .optional()
    .describe("An action such as flow.published, or its first part."),
  via: z.enum(WAYS_IN).optional(),
  who: z.string().optional().describe("A key's name, or a user of the command line."),
  subject: z.string().optional(),
  cursor: z
    .string()
    .regex(/^[0-9a-f]+$/, "must be a next_cursor of an earlier answer")
    .optional(),
  limit: pageSize(1000).optional(),
});

export const auditor =
  ({ runtime, project }: Pick<ApiServices, "runtime" | "project">, { actor }: Pick<Caller, "actor">): Audit =>
  async (action, subject, detail = {}) => {
    const blanked = project.secrets.blankValue(JSON.parse(JSON.stringify(detail))) as AuditDetail;
    // The change stands whether or not it can be noted, so its caller must not hear that it failed.
    await new AuditLog(runtime.store.database)
      .record(actor, action, subject, blanked)
      .catch((err) => runtime.logger.error({ err, ...actor, action, subject }, "The audit log cannot be written."));
  };

export async function noteLetters(audit: Audit, verb: "replay" | "discard", count: number) {
  if (count > 0) await audit(`dead_letters.${verb}ed`, "", { count });
  return { count };
}
