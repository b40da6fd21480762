import type { Kind } from "@signalbox/shared/kinds/kind";
import { KINDS } from "@signalbox/shared/kinds/registry";
import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { Button, SMALL_BUTTON } from "../../ui/button.tsx";
import { at, type Binding, set } from "../../ui/forms/binding.ts";
import { MemoryField } from "./controls/memory-field.tsx";
import { SchemaFields } from "./schema-fields.tsx";
import { Literal, Templates } from "./templates/templates.tsx";

interface KindFieldsProps {
  kind: Kind;
  binding: Binding;
  inherited?: JsonObject;
}

/** A kind's settings. All but its literal ones are templates. */
export function KindFields({ kind, binding, inherited }: KindFieldsProps) {
  const isModel = kind === KINDS.llm;
  const { prompt, ...others } = isObject(binding.value) ? binding.value : ({} as JsonObject);
  const hasMessages = (others.messages ?? inherited?.messages) != null;
  // A model takes a prompt or messages, so the form shows the one that it has.
  const unused = hasMessages ? (prompt === undefined ? ["prompt"] : []) : ["messages"];

  function ofModel(key: string, field: ReactNode): ReactNode {
    if (key === "memory")
      return (
        <MemoryField binding={at(binding, key)} inherited={inherited?.[key]}>
          {field}
        </MemoryField>
      );
    if (key !== "prompt" || hasMessages || inherited?.prompt !== undefined) return field;
    const messages = [{ role: "user", content: prompt ?? "{{ payload }}" }];
    const split = () => set(binding, { ...others, messages });
    return (
      <div className="relative">
        {field}
        <Button
          look="quiet"
          icon={MessagesSquare}
          className={`${SMALL_BUTTON} absolute -top-1 right-0`}
          onClick={split}
        >
          {t`Use messages`}
        </Button>
      </div>
    );
  }

  return (
    <SchemaFields
      schema={kind.settings}
      binding={binding}
      inherited={inherited}
      except={isModel ? unused : []}
      promoted={isModel ? ["memory"] : []}
      wrap={(key, field) =>
        kind.literal?.includes(key) ? (
          <Literal key={key}>{field}</Literal>
        ) : (
          <Templates key={key} at="call" takesSecrets={kind.takesSecrets} isUrl={key === kind.url}>
            {isModel ? ofModel(key, field) : field}
          </Templates>
        )
      }
    />
  );
}
