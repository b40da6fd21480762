import type { Answer, Question } from "@signalbox/shared/language/approval";
import { newRunId } from "../ids.ts";
import { storableValue } from "./storable.ts";
import type { WorkSpan } from "./work-span.ts";

/** Puts a question in the inbox, unless an earlier process has, and waits for its answer. */
export function awaitAnswer(work: WorkSpan, question: Question): Promise<Answer> {
  const { span, key, clock, signal, services } = work;
  const { delivery } = work.attempt;
  const { gateway, sender, request, progress } = delivery;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const earlier = progress.questions?.get(span);
    const id = earlier ?? newRunId();
    if (!earlier) {
      const shown = storableValue(question, services.project.secrets) as Question;
      const asked = { type: "asked", at: clock.now(), span, delivery: request.span, id, ...shown } as const;
      progress.apply(asked);
      sender.ask(request, asked);
    }
    gateway.askers.set(id, (answer) => {
      gateway.askers.delete(id);
      delivery.record({ type: "answered", at: clock.now(), span, delivery: request.span, key, ...answer });
      sender.trace.include(services.store.approvals.taken(id));
      resolve(answer);
    });
    work.onClose(() => {
      if (gateway.askers.delete(id)) reject(signal.reason);
    });
    gateway.rehearsal?.onAsked?.(work, question, (answer) => gateway.askers.get(id)?.(answer));
  });
}
