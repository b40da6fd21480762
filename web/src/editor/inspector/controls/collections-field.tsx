import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { BookOpen, Plus, X } from "lucide-react";
import { Link } from "wouter";
import { collectionAddress } from "../../../api/addresses.ts";
import { trpc } from "../../../api/client.ts";
import { Button, IconButton, SMALL_BUTTON } from "../../../ui/button.tsx";
import { set } from "../../../ui/forms/binding.ts";
import { Field } from "../../../ui/forms/field.tsx";
import { showPlain } from "../../../ui/forms/inline-value.ts";
import { PickerList, PickerPopover } from "../../../ui/picker.tsx";
import type { ControlProps } from "./control.ts";

const isTemplate = (name: string) => name.includes("{{");

/** The collections that a step searches. A name that does not exist yet, or a template, can be typed. */
export function CollectionsField({ title, binding, inherited }: ControlProps) {
  const existing = useQuery(trpc.knowledge.collections.queryOptions()).data?.items;
  const names = [...new Set([binding.value ?? inherited ?? []].flat().map(showPlain))].filter(Boolean);
  const missing = names.filter((name) => !isTemplate(name) && existing?.every((each) => each.name !== name));
  function toggle(name: string) {
    const next = names.includes(name) ? names.filter((each) => each !== name) : [...names, name];
    // A template that stands alone may yield a whole list.
    set(binding, next.length > 1 || next.some((each) => !isTemplate(each)) ? next : next[0]);
  }
  const items = (existing ?? []).map(({ name, documents }) => ({
    value: name,
    group: title,
    hint: documents === 1 ? t`1 document` : t`${documents} documents`,
    icon: BookOpen,
  }));
  const warnings = missing.map((name) => ({
    path: [],
    severity: "warning" as const,
    message: t`There is no collection ${name} yet. Make it on the Knowledge page.`,
  }));
  return (
    <Field
      title={title}
      problems={[...binding.problems, ...warnings]}
      action={
        <PickerPopover
          label={t`Choose collections`}
          trigger={
            <Button look="quiet" icon={Plus} className={clsx(SMALL_BUTTON, "-my-1")}>{t`Add collections`}</Button>
          }
        >
          {() => (
            <PickerList
              label={t`Search collections`}
              items={items}
              chosen={names}
              notes={existing?.length === 0 ? [t`There are no collections yet. Make one on the Knowledge page.`] : []}
              onPick={toggle}
            />
          )}
        </PickerPopover>
      }
    >
      {() => (
        <ul aria-label={title} className="flex flex-wrap gap-1 empty:hidden">
          {names.map((name) => (
            <li
              key={name}
              className={clsx(
                "flex min-w-0 items-center gap-1 rounded-md pl-1.5 text-sm",
                missing.includes(name) ? "bg-warn-soft" : "bg-sunken",
              )}
            >
              <BookOpen size={12} className="text-muted" />
              {isTemplate(name) ? (
                <span className="truncate">{name}</span>
              ) : (
                <Link href={collectionAddress(name)} className="truncate hover:underline">
                  {name}
                </Link>
              )}
              <IconButton small icon={X} label={t`Remove ${name}`} onClick={() => toggle(name)} />
            </li>
          ))}
        </ul>
      )}
    </Field>
  );
}
