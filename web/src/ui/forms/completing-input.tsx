import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { Braces } from "lucide-react";
import { type KeyboardEvent, useId, useRef, useState } from "react";
import { IconButton } from "../button.tsx";
import type { TextInputProps } from "./inputs.tsx";
import { SuggestionList } from "./suggestion-list.tsx";
import type { Suggestion, Suggestions } from "./template-help.ts";
import { isComposing } from "./typing.ts";
import { useDraft } from "./use-draft.ts";

export interface CompletingInputProps extends Omit<TextInputProps, "whenDone" | "onLeave"> {
  suggest(text: string, caret: number, asked: boolean): Suggestions | undefined;
  /** Offers a button that begins a `{{`. */
  takesTemplates?: boolean;
}

const MARKUP = /(\{\{[^{}]*\}\}|\{%[^{}]*%\})/;
// The text area and the layers behind it must break their lines alike.
const LAYER = "wrap-anywhere col-start-1 row-start-1 whitespace-pre-wrap px-2";

/** A text field that marks its `{{ … }}` and offers completions. With no `lines` it takes no line break. */
export function CompletingInput(props: CompletingInputProps) {
  const { value, onCommit, suggest, takesTemplates, lines, mono, className, ...rest } = props;
  const draft = useDraft({ value, onCommit: (text) => onCommit(lines ? text : text.replace(/\r?\n/g, "")) });
  const [listId, field] = [useId(), useRef<HTMLTextAreaElement>(null)];
  const [open, setOpen] = useState<Suggestions & { active: number }>();
  const layer = clsx(LAYER, mono ? "py-1 font-mono text-sm" : "py-[3px]", takesTemplates && "pr-6");

  function offer(asked: boolean) {
    const found = field.current && suggest(field.current.value, field.current.selectionStart, asked);
    setOpen(found?.items.length ? { ...found, active: 0 } : undefined);
  }

  // Unlike setting the value, this leaves the browser's own undo working.
  const type = (text: string) => document.execCommand("insertText", false, text);

  function pick({ insert: [before, after = ""] }: Suggestion) {
    if (!open) return;
    field.current?.setSelectionRange(open.from, open.to);
    type(before + after);
    field.current?.setSelectionRange(open.from + before.length, open.from + before.length);
    setOpen(undefined);
  }

  function beginVariable() {
    const element = field.current;
    if (!element) return;
    if (document.activeElement !== element) element.setSelectionRange(element.value.length, element.value.length);
    element.focus();
    type("{{ ");
  }

  function onKeyDown(event: KeyboardEvent<HTMLTextAreaElement>) {
    if (isComposing(event)) return draft.onKeyDown(event);
    const chosen = open?.items[open.active];
    const move = (by: number) =>
      open && setOpen({ ...open, active: (open.active + by + open.items.length) % open.items.length });
    const accept = () => chosen && pick(chosen);
    const keys: Record<string, (() => void) | undefined> = open
      ? { ArrowDown: () => move(1), ArrowUp: () => move(-1), Enter: accept, Escape: () => setOpen(undefined) }
      : { " ": event.ctrlKey ? () => offer(true) : undefined, Enter: lines ? undefined : () => {} };
    const action = keys[event.key];
    if (action) event.preventDefault();
    if (action) action();
    else if (/^(Arrow|Home|End|Page)/.test(event.key)) setOpen(undefined);
  }

  return (
    <div className={clsx("group/template relative min-w-0", className)}>
      <div className="control max-h-96 overflow-y-auto p-0 -outline-offset-1 outline-accent has-focus-visible:outline-2 has-disabled:border-line has-disabled:bg-canvas has-aria-invalid:border-bad">
        <div className="grid grid-cols-1">
          <div
            aria-hidden
            className={clsx(layer, "text-transparent")}
            style={{ minHeight: `calc(${lines ?? 1}lh + 6px)` }}
          >
            {(draft.value || rest.placeholder || "").split(MARKUP).map((part, index) => (
              <span
                // biome-ignore lint/suspicious/noArrayIndexKey: a piece of text has nothing but its place to tell it by
                key={index}
                data-text={part}
                className={clsx(
                  "before:content-[attr(data-text)]",
                  index % 2 === 1 && draft.value && "rounded-sm bg-accent-soft",
                )}
              />
            ))}
            {"\u200b"}
          </div>
          {open && (
            <div aria-hidden className={clsx(layer, "invisible")}>
              {draft.value.slice(0, open.from)}
              <SuggestionList id={listId} {...open} anchor={<span>{"\u200b"}</span>} onPick={pick} />
            </div>
          )}
          <textarea
            {...rest}
            {...draft}
            ref={field}
            rows={1}
            aria-autocomplete="list"
            aria-controls={open && listId}
            aria-activedescendant={open && `${listId}-${open.active}`}
            className={clsx(layer, "relative resize-none overflow-hidden outline-none placeholder:text-track")}
            onChange={(event) => {
              draft.onChange(event);
              // An input method has a list of its own in the same place.
              if ((event.nativeEvent as InputEvent).isComposing) setOpen(undefined);
              else offer(false);
            }}
            onCompositionEnd={(event) => {
              draft.onCompositionEnd(event);
              offer(false);
            }}
            onClick={() => (takesTemplates ? offer(false) : offer(true))}
            onKeyDown={onKeyDown}
            onBlur={() => {
              draft.onBlur();
              setOpen(undefined);
            }}
          />
        </div>
      </div>
      {takesTemplates && !rest.readOnly && (
        <IconButton
          small
          icon={Braces}
          label={t`Insert a variable`}
          tabIndex={-1}
          onMouseDown={(event) => event.preventDefault()}
          onClick={beginVariable}
          className="absolute right-0.5 bottom-0.5 bg-panel opacity-0 disabled:hidden group-hover/template:opacity-100"
        />
      )}
    </div>
  );
}
