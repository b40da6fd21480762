import { StepFailure } from "@signalbox/shared/language/errors";
import type { Message } from "@signalbox/shared/language/message";
import type { PostCall } from "../../gateway/sender.ts";
import { Refusal } from "../../refusal.ts";
import type { LiveRun } from "../live-run.ts";
import type { Host } from "../live-trace.ts";
import { composed } from "./drafts.ts";
import type { Terms } from "./post-office.ts";
import type { Fate } from "./replies.ts";

function replyIn(fate: Fate | undefined, topic: string): Message {
  if (fate?.status === "replied") return fate.reply;
  if (fate?.status !== "dead")
    throw new StepFailure("agent_error", `Only listeners hear ${topic}, and they give no reply.`);
  const { code, message } = fate.error;
  throw new StepFailure(code, message.startsWith("On ") ? message : `On ${topic}: ${message}`);
}

/** A run stands still while the database cannot be written, and so does its message. */
async function sendOnceStorable({ post, store }: Host, message: Message, terms: Terms, call: PostCall): Promise<void> {
  for (let except: string[] | undefined; ; ) {
    call.signal.throwIfAborted();
    try {
      return await post.send(message, { ...terms, except });
    } catch (thrown) {
      if (!(thrown instanceof Refusal && thrown.code.startsWith("storage_"))) throw thrown;
    }
    await call.awaitRoom();
    // There may have been room for some copies of a broadcast.
    const queued = (await store.backlog.ofMessages(message.id)).map(({ routed }) => routed.to);
    except = [...queued, ...(await store.couriers.ofMessage(message.id)).map(({ to }) => to)];
  }
}

export function recallFromRun({ home }: LiveRun, messageId: string): void {
  const { post, logger } = home.host;
  // A trace that is only halted will wait for the same message again.
  if (!home.isAbandoned)
    post.recall(messageId).catch((thrown) => logger.error({ err: thrown }, "A message could not be recalled."));
}

/** Sends a step's or an agent's message, unless an earlier process already has. Gives the reply, if the call waits for one. */
export async function postFromRun(run: LiveRun, call: PostCall): Promise<Message | undefined> {
  const { draft, waits, signal, heldSlots, deadline } = call;
  const { post, gateway, clock } = run.home.host;
  const message = composed(draft, gateway.services.project, clock.now());
  const watched = waits ? post.replies.watch(message.id) : undefined;
  const onAbort = () => {
    watched?.stop();
    recallFromRun(run, message.id);
  };
  if (waits) signal.addEventListener("abort", onAbort, { once: true });
  try {
    const earlier = await post.replies.fateOf(message.id);
    const terms = {
      max_hops: run.maxHops,
      from_event: run.root.started.routed?.from_event,
      ...(waits && { heldSlots, deadline }),
    };
    signal.throwIfAborted();
    if (!earlier) await sendOnceStorable(run.home.host, message, terms, call);
    if (!watched) return undefined;
    const known = earlier ?? (await post.replies.fateOf(message.id));
    if (known?.status !== "pending") return replyIn(known, draft.topic);
    const fate = await watched.fate;
    signal.throwIfAborted();
    // The process is stopping, and the next one takes up the wait.
    return fate ? replyIn(fate, draft.topic) : await new Promise(() => {});
  } catch (thrown) {
    throw thrown instanceof Refusal ? new StepFailure("agent_error", thrown.message) : thrown;
  } finally {
    watched?.stop();
    signal.removeEventListener("abort", onAbort);
  }
}
