import type { Question } from "@signalbox/shared/language/approval";
import { messageOf } from "@signalbox/shared/language/errors";
import { isObject, type Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useMutation } from "@tanstack/react-query";
import { Check, Pencil, Undo2, X } from "lucide-react";
import { type MouseEvent, useRef, useState } from "react";
import { canEdit } from "../../api/caller.ts";
import { client, queryClient, trpc } from "../../api/client.ts";
import { outdate } from "../../api/outdate.ts";
import { Button } from "../../ui/button.tsx";
import { bindValue } from "../../ui/forms/binding.ts";
import { Field } from "../../ui/forms/field.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { Notice } from "../../ui/states.tsx";
import { InputFields, isSettled } from "../input-fields.tsx";
import { Payload } from "../payload.tsx";
import { editingSchema, formDefaults, withEmptiedTexts } from "./editing-schema.ts";

export const questionWords = ({ prompt, tool }: Pick<Question, "prompt" | "tool">) =>
  prompt || (tool === undefined ? t`May this go on?` : t`May the tool ${tool} be called?`);

/** The next question takes this one's place, so the second half of a double click must not answer it. */
const once = (act: () => void) => (event: MouseEvent) => event.detail <= 1 && act();

/** A question with all the ways to answer it. Key it by `id`. */
export function AnswerForm({ id, question }: { id: string; question: Question }) {
  const { payload, form, tool } = question;
  const isBlankForm = form !== undefined && tool === undefined;
  const [isEditing, setEditing] = useState(false);
  const [draft, setDraft] = useState<Json | undefined>(() => (isBlankForm ? formDefaults(form) : payload));
  const [comment, setComment] = useState("");
  const fields = useRef<HTMLDivElement>(null);
  const answer = useMutation({
    mutationFn: (given: { approve: boolean; payload?: Json }) =>
      client.approvals.answer.mutate({ id, ...given, comment: comment.trim() || undefined }),
    onSuccess: () => outdate(queryClient, trpc.approvals.pathFilter()),
  });

  function approve() {
    if (!isSettled(fields.current)) return;
    if (!isBlankForm && !isEditing) return answer.mutate({ approve: true });
    const edited = form ? (draft ?? {}) : withEmptiedTexts(draft, payload);
    answer.mutate({ approve: true, payload: edited ?? null });
  }

  function toggleEditing() {
    setDraft(payload);
    setEditing(!isEditing);
  }

  const isEmpty = payload === null || (isObject(payload) && Object.keys(payload).length === 0);
  const isBusy = answer.isPending || answer.isSuccess;
  const title = tool === undefined ? t`Payload` : t`Arguments for ${tool}`;
  const asked = (
    <>
      <p className="wrap-anywhere whitespace-pre-wrap font-medium">{questionWords(question)}</p>
      {!isEditing && !(isEmpty && isBlankForm) && (
        <div className="space-y-2 rounded-lg border p-2.5">
          <h4 className="caption">{title}</h4>
          <Payload carried={{ payload }} />
        </div>
      )}
    </>
  );
  if (!canEdit())
    return (
      <div data-approval={id} className="space-y-3">
        {asked}
        <p className="text-muted text-sm">{t`It waits for someone who may edit.`}</p>
      </div>
    );
  return (
    <div data-approval={id} className="space-y-3">
      {asked}
      {(isBlankForm || isEditing) && (
        <div ref={fields} className="space-y-3">
          <InputFields
            name={isBlankForm ? t`Answer` : title}
            schema={form ?? editingSchema(payload)}
            binding={bindValue(draft, setDraft)}
          />
        </div>
      )}
      <Field
        title={t`Comment`}
        description={t`It is kept in the trace. If you refuse, the flow gets it as the reason.`}
      >
        {(control) => <TextInput {...control} lines={1} value={comment} onCommit={setComment} />}
      </Field>
      {answer.error && (
        <div role="alert">
          <Notice severity="error">{messageOf(answer.error)}</Notice>
        </div>
      )}
      <div className="flex flex-wrap gap-2">
        <Button look="primary" icon={Check} disabled={isBusy} onClick={once(approve)}>
          {isBlankForm ? t`Submit` : isEditing ? t`Approve as edited` : t`Approve`}
        </Button>
        {!isBlankForm && (
          <Button icon={isEditing ? Undo2 : Pencil} disabled={isBusy} onClick={toggleEditing}>
            {isEditing ? t`Discard the edits` : t`Edit`}
          </Button>
        )}
        <Button
          look="danger"
          icon={X}
          className="ml-auto"
          disabled={isBusy}
          onClick={once(() => answer.mutate({ approve: false }))}
        >
          {t`Refuse`}
        </Button>
      </div>
    </div>
  );
}
