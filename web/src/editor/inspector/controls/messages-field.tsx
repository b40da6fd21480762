import { moved } from "@signalbox/shared/language/edits/data";
import { isObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { ArrowDown, ArrowUp, Plus, X } from "lucide-react";
import { Button, IconButton, SMALL_BUTTON } from "../../../ui/button.tsx";
import { at, set } from "../../../ui/forms/binding.ts";
import { Field, Help } from "../../../ui/forms/field.tsx";
import { showPlain } from "../../../ui/forms/inline-value.ts";
import { Select } from "../../../ui/forms/inputs.tsx";
import { TemplateInput } from "../../../ui/forms/template-input.tsx";
import { ValueField } from "../../../ui/forms/value-field.tsx";
import type { ControlProps } from "./control.ts";

const ROLES = [
  { value: "user", label: t`User` },
  { value: "assistant", label: t`Assistant` },
  { value: "system", label: t`System` },
];

export function MessagesField({ title, description, binding }: ControlProps) {
  const { value = [] } = binding;
  if (!Array.isArray(value)) return <ValueField title={title} description={description} binding={binding} />;
  const last = value.at(-1);
  const nextRole = isObject(last) && last.role === "user" ? "assistant" : "user";
  return (
    <Field title={title} problems={binding.problems.filter(({ path }) => path.length === 0)}>
      {() => (
        <div className="space-y-1.5">
          {value.map((_, index) => {
            const [message, number] = [at(binding, index), index + 1];
            const [role, content] = [at(message, "role"), at(message, "content")];
            const move = (to: number) => set(binding, moved(value, index, to));
            return (
              // biome-ignore lint/suspicious/noArrayIndexKey: a message has nothing but its place to tell it by
              <div key={index} className="space-y-1 rounded-lg border p-1.5">
                <div className="flex items-center">
                  <Select
                    aria-label={t`Role of message ${number}`}
                    className="mr-auto w-28"
                    value={showPlain(role.value)}
                    options={ROLES}
                    onChange={(next) => set(role, next)}
                  />
                  <IconButton
                    small
                    icon={ArrowUp}
                    label={t`Move message ${number} up`}
                    disabled={index === 0}
                    onClick={() => move(index - 1)}
                  />
                  <IconButton
                    small
                    icon={ArrowDown}
                    label={t`Move message ${number} down`}
                    disabled={number === value.length}
                    onClick={() => move(index + 1)}
                  />
                  <IconButton
                    small
                    icon={X}
                    label={t`Remove message ${number}`}
                    onClick={() => set(message, undefined)}
                  />
                </div>
                <TemplateInput
                  lines={2}
                  aria-label={t`Message ${number}`}
                  value={showPlain(content.value)}
                  onCommit={(text) => set(content, text)}
                />
                <Help problems={message.problems} />
              </div>
            );
          })}
          <Button
            look="quiet"
            icon={Plus}
            className={SMALL_BUTTON}
            onClick={() => set(binding, [...value, { role: nextRole, content: "" }])}
          >
            {t`Add a message`}
          </Button>
        </div>
      )}
    </Field>
  );
}
