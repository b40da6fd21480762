import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { ChevronDown, Plus, X } from "lucide-react";
import { Button, IconButton, SMALL_BUTTON } from "../../../ui/button.tsx";
import { at, set } from "../../../ui/forms/binding.ts";
import { Field } from "../../../ui/forms/field.tsx";
import { showPlain } from "../../../ui/forms/inline-value.ts";
import { PickerList, PickerPopover } from "../../../ui/picker.tsx";
import type { ControlProps } from "./control.ts";
import { iconOfTool, useToolChoices, useToolList } from "./tool-choices.ts";

function ToolList({
  withSets = false,
  ...props
}: {
  withSets?: boolean;
  chosen: string[];
  onPick(value: string): void;
}) {
  return <PickerList label={t`Search tools`} {...useToolChoices(withSets)} {...props} />;
}

/** The one tool that a step calls. */
export function ToolField({ title, description, binding, inherited }: ControlProps) {
  const name = showPlain(binding.value ?? inherited);
  const tool = useToolList().data?.tools.find((each) => each.name === name);
  return (
    <Field title={title} description={tool?.description || description} problems={binding.problems}>
      {(control) => (
        <PickerPopover
          label={t`Choose a tool`}
          trigger={
            <button {...control} type="button" className="control flex items-center gap-1 pr-1.5 text-left">
              <span className={clsx("flex-1 truncate", binding.value === undefined && "text-muted")}>
                {name || t`Choose a tool`}
              </span>
              {tool?.approval && <span className="shrink-0 text-muted text-xs">{t`needs approval`}</span>}
              <ChevronDown size={13} className="text-muted" />
            </button>
          }
        >
          {(close) => (
            <ToolList
              chosen={[name]}
              onPick={(next) => {
                set(binding, next);
                close();
              }}
            />
          )}
        </PickerPopover>
      )}
    </Field>
  );
}

/** The tools that a model may call. */
export function ToolsField({ title, binding, inherited }: ControlProps) {
  const listed = binding.value ?? inherited ?? [];
  const entries = (Array.isArray(listed) ? listed : [listed]).map(showPlain);
  // An empty list is how a step does without its agent's tools.
  const change = (next: string[]) => set(binding, next.length > 0 || inherited !== undefined ? next : undefined);
  const toggle = (entry: string) =>
    change(entries.includes(entry) ? entries.filter((each) => each !== entry) : [...entries, entry]);
  return (
    <Field
      title={title}
      description={t`Tools, agents and flows that the model may call before it answers.`}
      problems={binding.problems}
      action={
        <PickerPopover
          label={t`Choose tools`}
          trigger={<Button look="quiet" icon={Plus} className={clsx(SMALL_BUTTON, "-my-1")}>{t`Add tools`}</Button>}
        >
          {() => <ToolList withSets chosen={entries} onPick={toggle} />}
        </PickerPopover>
      }
    >
      {() => (
        <ul aria-label={title} className="flex flex-wrap gap-1 empty:hidden">
          {[...new Set(entries)].map((entry) => {
            const Icon = iconOfTool(entry);
            const isFaulty = at(binding, entries.indexOf(entry)).problems.length > 0;
            return (
              <li
                key={entry}
                className={clsx(
                  "flex min-w-0 items-center gap-1 rounded-md pl-1.5 text-sm",
                  isFaulty ? "bg-warn-soft" : "bg-sunken",
                )}
              >
                <Icon size={12} className="text-muted" />
                <span className="truncate">{entry}</span>
                <IconButton small icon={X} label={t`Remove ${entry}`} onClick={() => toggle(entry)} />
              </li>
            );
          })}
        </ul>
      )}
    </Field>
  );
}
