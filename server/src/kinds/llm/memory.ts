import { StepFailure } from "@signalbox/shared/language/errors";
import type { Json } from "@signalbox/shared/language/json";
import { printValue } from "@signalbox/shared/language/liquid";
import type { ModelMessage } from "../../models/messages.ts";
import type { Work } from "../handler.ts";

const DEFAULT_WINDOW = 20;

/** A conversation in the database. */
export class Memory {
  private readonly key: string;
  private readonly window: number;

  constructor(
    private readonly work: Work,
    { key, window = DEFAULT_WINDOW }: { key: string | number | boolean; window?: number },
  ) {
    this.key = work.services.project.secrets.blank(String(key));
    this.window = window;
    // Everyone whose key came out empty would share one conversation.
    if (this.key.trim() === "") throw new StepFailure("template_error", "memory.key is empty. Name a conversation.");
  }

  async recall(): Promise<ModelMessage[]> {
    const recent = this.window > 0 ? await this.work.services.store.conversations.recent(this.key, this.window) : [];
    // Many servers refuse a conversation that the assistant opens.
    return recent
      .slice(recent[0]?.role === "assistant" ? 1 : 0)
      .map(({ role, content }) => ({ role, content: printValue(content) || "(no text)" }));
  }

  /** Keeps the last of the user's messages and its answer, if the attempt succeeds. */
  keep(asked: ModelMessage[], answer: Json): void {
    const { project, store } = this.work.services;
    const question = asked.findLast(({ role }) => role === "user")?.content ?? "";
    this.work.commitWithReply(
      store.conversations.append(this.key, [
        { role: "user", content: project.secrets.blank(question) },
        { role: "assistant", content: project.secrets.blankValue(answer) },
      ]),
    );
  }
}
