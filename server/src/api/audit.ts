import { type AuditDetail, AuditLog } from "../store/audit-log.ts";
import type { Caller } from "./caller.ts";
import type { ApiServices } from "./services.ts";

/** Notes a change that has been made, as `audit("flow.published", name, { revision })`. */
export type Audit = (action: string, subject: string, detail?: AuditDetail) => Promise<void>;

export const auditor =
  ({ runtime, project }: Pick<ApiServices, "runtime" | "project">, { actor }: Pick<Caller, "actor">): Audit =>
  async (action, subject, detail = {}) => {
    const blanked = project.secrets.blankValue(JSON.parse(JSON.stringify(detail))) as AuditDetail;
    // The change stands whether or not it can be noted, so its caller must not hear that it failed.
    await new AuditLog(runtime.store.database)
      .record(actor, action, subject, blanked)
      .catch((err) => runtime.logger.error({ err, ...actor, action, subject }, "The audit log cannot be written."));
  };
