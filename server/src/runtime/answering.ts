import type { RunReport } from "@signalbox/shared/trace/report";
import type { Audit } from "../store/audit-log.ts";
import type { GivenAnswer } from "./inbox.ts";
import type { Runtime } from "./runtime.ts";

/** Answers a question, and notes who did. What was filled in is people's data, and stays with the run. */
export async function answerAndNote(
  runtime: Runtime,
  audit: Audit,
  id: string,
  given: GivenAnswer,
): Promise<RunReport> {
  // The inbox forgets a question once its run has taken the answer.
  const asked = (await runtime.store.approvals.get(id))?.approval;
  const report = await runtime.answer(id, given);
  await audit(given.approve ? "approval.given" : "approval.refused", asked?.flow ?? report.flow, {
    step: asked?.step,
    tool: asked?.tool,
    run_id: report.run_id,
    edited: (given.approve && given.payload !== undefined) || undefined,
  });
  return report;
}
