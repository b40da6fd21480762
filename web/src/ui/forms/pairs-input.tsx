import { isObject, type Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { ArrowDown, ArrowUp, Braces, Ellipsis, List, Plus, Type, X } from "lucide-react";
import type { ReactNode } from "react";
import { Button, IconButton, SMALL_BUTTON } from "../button.tsx";
import { useIsLocked } from "../locked.tsx";
import { Menu, MenuItem } from "../menu.tsx";
import { showError } from "../toast.tsx";
import { at, type Binding, set } from "./binding.ts";
import { readInline, showInline } from "./inline-value.ts";
import { TextInput } from "./inputs.tsx";
import { TemplateInput } from "./template-input.tsx";

/** Adds a key when `from` is undefined, and otherwise renames it in its place. */
export function nameKey(binding: Binding, from: string | undefined, to: string, initial: Binding["value"]): boolean {
  const map = isObject(binding.value) ? binding.value : {};
  if (to === "" || to === from) return false;
  if (Object.hasOwn(map, to)) {
    showError(t`The name "${to}" is already in use here.`);
    return false;
  }
  if (from === undefined) set(at(binding, to), initial);
  else set(binding, Object.fromEntries(Object.entries(map).map(([key, value]) => [key === from ? to : key, value])));
  return true;
}

interface EntriesProps {
  binding: Binding;
  label: string;
  /** A value may be a group of fields or a list in its turn. */
  nests?: boolean;
}

/** Names and values, with a blank row at the end for the next. */
export function PairsInput({ binding, label, nests }: EntriesProps) {
  const names = isObject(binding.value) ? Object.keys(binding.value) : [];
  return (
    <fieldset aria-label={label} className="min-w-0 space-y-1">
      {(useIsLocked() ? names : [...names, undefined]).map((name, index) => (
        <Entry
          // biome-ignore lint/suspicious/noArrayIndexKey: the blank row keeps its inputs, and the caret, when it gets a name
          key={index}
          name={name}
          binding={name === undefined ? undefined : at(binding, name)}
          nests={nests}
          head={
            <TextInput
              mono
              whenDone
              aria-label={name === undefined ? t`New name` : t`Name of ${name}`}
              placeholder={t`name`}
              value={name ?? ""}
              onCommit={(to) => nameKey(binding, name, to.trim(), "")}
            />
          }
        />
      ))}
    </fieldset>
  );
}

export function ListInput({ binding, label }: EntriesProps) {
  const items = Array.isArray(binding.value) ? binding.value : [];
  const move = (from: number, to: number) =>
    set(binding, items.toSpliced(from, 1).toSpliced(to, 0, items[from] ?? null));
  return (
    <fieldset aria-label={label} className="min-w-0 space-y-1">
      {items.map((_, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: an item has nothing but its place to tell it by
        <Entry key={index} nests name={t`item ${index + 1}`} binding={at(binding, index)}>
          {index > 0 && <MenuItem icon={ArrowUp} onSelect={() => move(index, index - 1)}>{t`Move up`}</MenuItem>}
          {index < items.length - 1 && (
            <MenuItem icon={ArrowDown} onSelect={() => move(index, index + 1)}>{t`Move down`}</MenuItem>
          )}
        </Entry>
      ))}
      <Button look="quiet" icon={Plus} className={SMALL_BUTTON} onClick={() => set(binding, [...items, ""])}>
        {t`Add an item`}
      </Button>
    </fieldset>
  );
}

interface EntryProps {
  /** Both are undefined in the blank row. */
  name: string | undefined;
  binding: Binding | undefined;
  head?: ReactNode;
  nests?: boolean;
  /** More items for its menu. */
  children?: ReactNode;
}

function Entry({ name = "", binding, head, nests, children }: EntryProps) {
  const value = binding?.value;
  const shape = !nests ? "text" : Array.isArray(value) ? "list" : isObject(value) ? "fields" : "text";
  const change = (next: Json | undefined) => binding && set(binding, next);
  const Nested = shape === "list" ? ListInput : PairsInput;
  // A group that loses its last entry is still there to be filled again.
  const kept = binding && {
    ...binding,
    write: ((path, next) =>
      binding.write(path, path.length === 0 ? (next ?? (shape === "list" ? [] : {})) : next)) as Binding["write"],
  };
  return (
    <div className={clsx("grid items-start gap-1", head ? "grid-cols-[1fr_2fr_auto]" : "grid-cols-[1fr_auto]")}>
      {head}
      {shape === "text" ? (
        <TemplateInput
          mono
          lines={1}
          aria-label={binding ? t`Value of ${name}` : t`New value`}
          aria-invalid={binding?.problems.some(({ severity }) => severity === "error")}
          placeholder={t`value`}
          readOnly={!binding}
          value={showInline(value)}
          onCommit={(text) => change(readInline(text))}
        />
      ) : (
        <span className="px-1 text-muted text-sm leading-7">{shape === "list" ? t`List` : t`Fields`}</span>
      )}
      {nests && binding ? (
        <Menu trigger={<IconButton small icon={Ellipsis} label={t`Change ${name}`} className="mt-0.5" />}>
          {shape !== "text" && <MenuItem icon={Type} onSelect={() => change("")}>{t`Make it text`}</MenuItem>}
          {shape !== "fields" && <MenuItem icon={Braces} onSelect={() => change({})}>{t`Make it fields`}</MenuItem>}
          {shape !== "list" && (
            <MenuItem icon={List} onSelect={() => change([value ?? ""])}>{t`Make it a list`}</MenuItem>
          )}
          {children}
          <MenuItem icon={X} danger onSelect={() => change(undefined)}>{t`Remove`}</MenuItem>
        </Menu>
      ) : (
        <IconButton
          small
          icon={X}
          label={t`Remove ${name}`}
          className={clsx("mt-0.5", !binding && "invisible")}
          onClick={() => change(undefined)}
        />
      )}
      {shape !== "text" && kept && (
        <div className="col-span-full ml-1.5 border-l pl-2">
          <Nested nests binding={kept} label={name} />
        </div>
      )}
    </div>
  );
}
