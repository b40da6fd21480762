import { isObject } from "@signalbox/shared/language/json";
import clsx from "clsx";
import { X } from "lucide-react";
import { IconButton } from "../button.tsx";
import { showError } from "../toast.tsx";
import { at, type Binding, set } from "./binding.ts";
import { readInline, showInline } from "./inline-value.ts";
import { TextInput } from "./inputs.tsx";

/** Adds a key when `from` is undefined, and otherwise renames it in its place. */
export function nameKey(binding: Binding, from: string | undefined, to: string, initial: Binding["value"]): boolean {
  const map = isObject(binding.value) ? binding.value : {};
  if (to === "" || to === from) return false;
  if (Object.hasOwn(map, to)) {
    showError(`The name "${to}" is already in use here.`);
    return false;
  }
  if (from === undefined) set(at(binding, to), initial);
  else set(binding, Object.fromEntries(Object.entries(map).map(([key, value]) => [key === from ? to : key, value])));
  return true;
}

/** Names and values, with a blank row at the end for the next. */
export function PairsInput({ binding, label }: { binding: Binding; label: string }) {
  const names = isObject(binding.value) ? Object.keys(binding.value) : [];
  return (
    <fieldset aria-label={label} className="min-w-0 space-y-1">
      {[...names, undefined].map((name, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the blank row keeps its inputs, and the caret, when it gets a name
        <div key={index} className="grid grid-cols-[2fr_3fr_auto] items-start gap-1">
          <TextInput
            mono
            whenDone
            aria-label={name === undefined ? "New name" : `Name of ${name}`}
            placeholder="name"
            value={name ?? ""}
            onCommit={(to) => nameKey(binding, name, to.trim(), "")}
          />
          <TextInput
            mono
            lines={1}
            aria-label={name === undefined ? "New value" : `Value of ${name}`}
            placeholder="value"
            readOnly={name === undefined}
            value={name === undefined ? "" : showInline(at(binding, name).value)}
            onCommit={(text) => name !== undefined && set(at(binding, name), readInline(text))}
          />
          <IconButton
            small
            icon={X}
            label={`Remove ${name ?? ""}`}
            className={clsx("mt-0.5", name === undefined && "invisible")}
            onClick={() => name !== undefined && set(at(binding, name), undefined)}
          />
        </div>
      ))}
    </fieldset>
  );
}
