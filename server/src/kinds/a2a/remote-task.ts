import { type Message, type Part, Role, type StreamResponse, TaskState } from "@a2a-js/sdk";

export type State = "working" | "completed" | "failed" | "canceled" | "rejected" | "input_required" | "auth_required";

const STATES: Partial<Record<TaskState, State>> = {
  [TaskState.TASK_STATE_COMPLETED]: "completed",
  [TaskState.TASK_STATE_FAILED]: "failed",
  [TaskState.TASK_STATE_CANCELED]: "canceled",
  [TaskState.TASK_STATE_REJECTED]: "rejected",
  [TaskState.TASK_STATE_INPUT_REQUIRED]: "input_required",
  [TaskState.TASK_STATE_AUTH_REQUIRED]: "auth_required",
};

const textOf = (parts: Part[] = []) =>
  parts.map(({ content }) => (content?.$case === "text" ? content.value : "")).join("");

/** What is known of a task at another agent, from the events that it has sent. */
export class RemoteTask {
  /** Empty if the agent answered with a message alone. */
  id = "";
  context = "";
  state: State = "working";
  private readonly artifacts = new Map<string, { parts: Part[]; text: string }>();
  private said: Message | undefined;

  apply({ payload }: StreamResponse): void {
    if (!payload) return;
    const { $case, value } = payload;
    this.context = value.contextId || this.context;
    if ($case === "message") {
      this.said = value;
      if (this.id === "") this.state = "completed";
      return;
    }
    this.id = ($case === "task" ? value.id : value.taskId) || this.id;
    if ($case === "artifactUpdate") {
      const { artifactId = "", parts = [] } = value.artifact ?? {};
      this.keep(artifactId, parts, value.append);
      return;
    }
    this.state = (value.status && STATES[value.status.state]) ?? "working";
    // What an agent says while it works is news of its progress, not its answer.
    this.said = this.state === "working" ? undefined : value.status?.message;
    if ($case !== "task") return;
    for (const { artifactId, parts } of value.artifacts) this.keep(artifactId, parts, false);
    if (this.state === "completed") this.said ??= value.history.findLast(({ role }) => role === Role.ROLE_AGENT);
  }

  /** The text of its artifacts so far. */
  get written(): string {
    return [...this.artifacts.values()]
      .map(({ text }) => text)
      .filter(Boolean)
      .join("\n\n");
  }

  /** Its answer, or else its question or the reason why it stopped. */
  get text(): string {
    return (this.state === "completed" && this.written) || textOf(this.said?.parts);
  }

  get parts(): Part[] {
    const made = this.state === "completed" ? [...this.artifacts.values()].flatMap(({ parts }) => parts) : [];
    return made.length > 0 ? made : (this.said?.parts ?? []);
  }

  private keep(id: string, parts: Part[], appends: boolean): void {
    const artifact = (appends && this.artifacts.get(id)) || { parts: [], text: "" };
    for (const part of parts) artifact.parts.push(part);
    artifact.text += textOf(parts);
    this.artifacts.set(id, artifact);
  }
}
