import { setTimeout as sleep } from "node:timers/promises";
import {
  AgentCard,
  Artifact,
  type CancelTaskRequest,
  type GetTaskRequest,
  type ListTasksRequest,
  type ListTasksResponse,
  type Message,
  type SendMessageRequest,
  type StreamResponse,
  type SubscribeToTaskRequest,
  type Task,
  TaskState,
} from "@a2a-js/sdk";
import {
  PushNotificationNotSupportedError,
  RequestMalformedError,
  TaskNotCancelableError,
  UnsupportedOperationError,
} from "@a2a-js/sdk/errors";
import type { A2ARequestHandler } from "@a2a-js/sdk/server";
import type { RunStatus, RunSummary } from "@signalbox/shared/trace/report";
import { isLive } from "@signalbox/shared/trace/report";
import { contentHash } from "../../../ids.ts";
import { answerAndNote } from "../../../runtime/answering.ts";
import { drafts, type Piece, Teller } from "../answer.ts";
import type { Visit } from "../visit.ts";
import { cardOf } from "./card.ts";
import { answerOf, inputOf } from "./messages.ts";
import { ANSWER, KEY_PREFIX, type TaskRun, Tasks, taskKey } from "./tasks.ts";

const POLL_MS = 250;
const LONGEST_CONTEXT = 200;

const hasEnded = ({ status }: RunSummary) => !isLive(status);
const noPushes = () => Promise.reject(new PushNotificationNotSupportedError());

/** A published flow as an A2A agent, for the length of one request. A task outlives its connection. */
export class FlowAgent implements A2ARequestHandler {
  readonly createTaskPushNotificationConfig = noPushes;
  readonly getTaskPushNotificationConfig = noPushes;
  readonly listTaskPushNotificationConfigs = noPushes;
  readonly deleteTaskPushNotificationConfig = noPushes;
  private readonly tasks: Tasks;

  constructor(
    private readonly visit: Visit,
    private readonly flow: string,
    private readonly base: string,
  ) {
    this.tasks = new Tasks(visit, flow);
  }

  async getAgentCard(): Promise<AgentCard> {
    return AgentCard.fromJSON(cardOf(this.visit.offer(this.flow), this.base, "1.0"));
  }

  async getAuthenticatedExtendedAgentCard(): Promise<AgentCard> {
    throw new UnsupportedOperationError("This agent has no extended card.");
  }

  async sendMessage({ message, configuration }: SendMessageRequest): Promise<Task> {
    const { visit } = this;
    if (configuration?.taskPushNotificationConfig) throw new PushNotificationNotSupportedError();
    let { report, contextId } = await this.take(message);
    while (!configuration?.returnImmediately && !visit.isOver) {
      report = await visit.settled(report);
      if (hasEnded(report) || (await this.asks(report))) break;
      // A question that is another's to answer is, to this caller, part of the work.
      await sleep(POLL_MS);
      const { status } = await visit.runtime.reader.summary(report.run_id);
      if (status !== "waiting") report = await visit.runtime.report(report.run_id);
    }
    return this.tasks.read({ report, contextId });
  }

  async *sendMessageStream({ message, configuration }: SendMessageRequest): AsyncGenerator<StreamResponse> {
    if (configuration?.taskPushNotificationConfig) throw new PushNotificationNotSupportedError();
    const run = await this.take(message);
    // However quick the run was, a client sees it begin and then gets its updates.
    yield* this.follow(run, await this.tasks.read({ ...run, report: { ...run.report, status: "running" } }));
  }

  async *resubscribe({ id }: SubscribeToTaskRequest): AsyncGenerator<StreamResponse> {
    const run = await this.tasks.find(id);
    if (hasEnded(run.report)) throw new UnsupportedOperationError(`The task ${id} has ended. Read it with GetTask.`);
    yield* this.follow(run, await this.tasks.read(run));
  }

  async getTask({ id }: GetTaskRequest): Promise<Task> {
    return this.tasks.read(await this.tasks.find(id));
  }

  async cancelTask({ id }: CancelTaskRequest): Promise<Task> {
    const run = await this.tasks.find(id);
    this.visit.caller.needRun(run.report, "edit");
    const report = await this.visit.runtime.cancel(id);
    if (report.status === "succeeded" || report.status === "failed")
      throw new TaskNotCancelableError(`The task ${id} has already ended.`);
    return this.tasks.read({ ...run, report });
  }

  async listTasks(request: ListTasksRequest): Promise<ListTasksResponse> {
    const { contextId, status, pageSize = 50, pageToken, statusTimestampAfter, includeArtifacts } = request;
    const activeSince = statusTimestampAfter ? Date.parse(statusTimestampAfter) : undefined;
    if (!(pageSize >= 1 && pageSize <= 100)) throw new RequestMalformedError("pageSize must be from 1 to 100.");
    if (!/^[0-9a-f]*$/.test(pageToken)) throw new RequestMalformedError("pageToken must be one of an earlier answer.");
    if (Number.isNaN(activeSince)) throw new RequestMalformedError("statusTimestampAfter must be a time in ISO 8601.");
    const statuses = status === TaskState.TASK_STATE_UNSPECIFIED ? undefined : this.statusesOf(status);
    if (statuses?.length === 0) return { tasks: [], nextPageToken: "", pageSize, totalSize: 0 };
    const suffix = contextId && `\n${checkedContext(contextId)}`;
    const filter = {
      caller: this.visit.caller.key,
      flow: this.flow,
      prefix: KEY_PREFIX,
      suffix,
      statuses,
      activeSince,
    };
    const ids = await this.tasks.runs.ids(filter, pageSize + 1, pageToken);
    const tasks = await Promise.all(ids.slice(0, pageSize).map((id) => this.getTask({ tenant: "", id })));
    return {
      tasks: includeArtifacts ? tasks : tasks.map((task) => ({ ...task, artifacts: [] })),
      nextPageToken: ids.length > pageSize ? (tasks.at(-1)?.id ?? "") : "",
      pageSize,
      totalSize: await this.tasks.runs.count(filter),
    };
  }

  private statusesOf(state: TaskState): RunStatus[] {
    const { mayAnswer } = this.tasks;
    const statuses: Partial<Record<TaskState, RunStatus[]>> = {
      [TaskState.TASK_STATE_WORKING]: mayAnswer ? ["running"] : ["running", "waiting"],
      [TaskState.TASK_STATE_INPUT_REQUIRED]: mayAnswer ? ["waiting"] : [],
      [TaskState.TASK_STATE_COMPLETED]: ["succeeded"],
      [TaskState.TASK_STATE_FAILED]: ["failed"],
      [TaskState.TASK_STATE_CANCELED]: ["cancelled"],
    };
    return statuses[state] ?? [];
  }

  private async asks(run: RunSummary): Promise<boolean> {
    return (await this.tasks.questions(run)).length > 0;
  }

  /** Starts a run, or answers the question of the task that the message names. */
  private async take(message: Message | undefined): Promise<TaskRun> {
    const { visit } = this;
    if (!message?.messageId || message.parts.length === 0)
      throw new RequestMalformedError("A message needs a messageId and at least one part.");
    if (message.taskId) return this.answer(message);
    const offer = visit.offer(this.flow);
    const contextId =
      checkedContext(message.contextId) || contentHash(`${visit.caller.key} ${message.messageId}`).slice(0, 24);
    const input = await inputOf(message, offer.open().root.plan.inputSchema, contextId, visit.runtime.store);
    return { contextId, report: await visit.start(offer, input, taskKey(message.messageId, contextId)) };
  }

  private async answer(message: Message): Promise<TaskRun> {
    const { report, contextId } = await this.tasks.find(message.taskId);
    if (message.contextId && message.contextId !== contextId)
      throw new RequestMalformedError(`The task ${message.taskId} belongs to another context.`);
    const open = await this.tasks.questions(report);
    if (open.length === 0) throw new UnsupportedOperationError(`The task ${message.taskId} asks you nothing.`);
    const { approval, given } = answerOf(message, open);
    return { contextId, report: await answerAndNote(this.visit.runtime, this.visit.audit, approval.id, given) };
  }

  private async *follow({ report: begun, contextId }: TaskRun, first: Task): AsyncGenerator<StreamResponse> {
    const { runtime, ended } = this.visit;
    const about = { taskId: begun.run_id, contextId, metadata: undefined };
    const update = (artifact: Artifact, append: boolean, lastChunk: boolean): StreamResponse => ({
      payload: { $case: "artifactUpdate", value: { ...about, artifact, append, lastChunk } },
    });
    const teller = new Teller();
    let hasSaid = false;
    const say = ({ text, restarts }: Piece, isLast: boolean) => {
      const append = hasSaid && !restarts;
      hasSaid = true;
      return update(Artifact.fromJSON({ artifactId: ANSWER, name: ANSWER, parts: [{ text }] }), append, isLast);
    };

    yield { payload: { $case: "task", value: first } };
    for await (const draft of drafts(runtime, begun, ended, (run) => this.asks(run))) {
      const piece = teller.next(draft);
      if (piece) yield say(piece, false);
    }
    if (ended.aborted) return;
    const { status, artifacts } = await this.tasks.read({ report: await runtime.report(begun.run_id), contextId });
    for (const artifact of artifacts) {
      const content = artifact.parts[0]?.content;
      yield content?.$case === "text" ? say(teller.last(content.value), true) : update(artifact, false, true);
    }
    yield { payload: { $case: "statusUpdate", value: { ...about, status } } };
  }
}

function checkedContext(contextId: string): string {
  if (contextId.length <= LONGEST_CONTEXT && !/[\p{Cc}\p{Surrogate}]/u.test(contextId)) return contextId;
  throw new RequestMalformedError(`A contextId is one line of at most ${LONGEST_CONTEXT} characters.`);
}
