import { Task } from "@a2a-js/sdk";
import { TaskNotFoundError } from "@a2a-js/sdk/errors";
import type { Approval } from "@signalbox/shared/language/approval";
import type { RunReport, RunSummary } from "@signalbox/shared/trace/report";
import { contentHash } from "../../../ids.ts";
import { KeyedRuns } from "../../../store/keyed-runs.ts";
import { answerText } from "../answer.ts";
import { troubleOf, type Visit } from "../visit.ts";

export const KEY_PREFIX = "a2a\n";
export const ANSWER = "answer";

/**
 * A task is a run, and all that A2A adds to it is in the run's idempotency key. A message that is sent again therefore finds
 * its task. No Idempotency-Key can pose as one, since it has line breaks.
 */
export const taskKey = (messageId: string, context: string) => `${KEY_PREFIX}${contentHash(messageId)}\n${context}`;
const contextIn = (key: string) => key.slice(taskKey("", "").length);

export interface TaskRun {
  report: RunReport;
  contextId: string;
}

/** Reads one flow's runs as tasks. */
export class Tasks {
  readonly runs: KeyedRuns;

  constructor(
    private readonly visit: Visit,
    private readonly flow: string,
  ) {
    this.runs = new KeyedRuns(visit.runtime.store.database);
  }

  get mayAnswer(): boolean {
    return this.visit.caller.may("edit");
  }

  async find(id: string): Promise<TaskRun> {
    const { runtime, caller } = this.visit;
    const key = /^[0-9a-f]{1,64}$/.test(id) ? await this.runs.keyOf(id) : undefined;
    const report = key?.startsWith(KEY_PREFIX) ? await runtime.report(id) : undefined;
    if (!key || report?.flow !== this.flow || !(report.caller === caller.key || caller.may("read")))
      throw new TaskNotFoundError(`There is no task ${id}.`);
    return { report, contextId: contextIn(key) };
  }

  /** The questions that hold the run up, if this caller may answer them. */
  async questions({ run_id, status }: RunSummary): Promise<Approval[]> {
    if (status !== "waiting" || !this.mayAnswer) return [];
    return (await this.visit.runtime.store.approvals.list({ run_id })).items;
  }

  async read({ report, contextId }: TaskRun): Promise<Task> {
    const { run_id: id, version, marks, started_at, duration_ms } = report;
    const { state, parts, about = state } = await this.statusOf(report);
    const message = parts && { messageId: `${id}-${about}`, taskId: id, contextId, role: "ROLE_AGENT", parts };
    const timestamp = new Date(Date.parse(started_at) + duration_ms).toISOString();
    return Task.fromJSON({
      id,
      contextId,
      status: { state: `TASK_STATE_${state}`, message, timestamp },
      artifacts: report.status === "succeeded" ? await this.artifactsOf(report) : [],
      metadata: { version, ...(marks && { marks }) },
    });
  }

  private async statusOf(report: RunReport): Promise<{ state: string; parts?: object[]; about?: string }> {
    const { status, error } = report;
    if (status === "succeeded") return { state: "COMPLETED" };
    if (status === "cancelled") return { state: "CANCELED" };
    if (status === "running") return { state: "WORKING" };
    if (status === "failed")
      return { state: "FAILED", parts: [{ text: troubleOf(report).message }, { data: { error } }] };
    const [question] = await this.questions(report);
    if (!question) return { state: "WORKING", parts: [{ text: "It waits for a person." }] };
    const { id, prompt, payload, form, tool } = question;
    const parts = [{ text: prompt }, { data: { id, payload, ...(form && { form }), ...(tool && { tool }) } }];
    return { state: "INPUT_REQUIRED", parts, about: id };
  }

  private async artifactsOf(report: RunReport) {
    const { output } = report;
    const answer = {
      artifactId: ANSWER,
      name: ANSWER,
      parts: [{ text: await answerText(this.visit.runtime, report) }],
    };
    if (typeof output !== "object" || output === null) return [answer];
    // Before 1.0, data had to be an object.
    const data = Array.isArray(output) ? { items: output } : output;
    return [answer, { artifactId: "output", name: "output", parts: [{ data, mediaType: "application/json" }] }];
  }
}
