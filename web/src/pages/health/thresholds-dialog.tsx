import { FIGURES, type Figure, type Thresholds, thresholdFields } from "@signalbox/shared/language/health";
import { t } from "@signalbox/shared/language/words";
import { useState } from "react";
import { canEdit } from "../../api/caller.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { Locked } from "../../ui/locked.tsx";
import { Refused } from "../../ui/states.tsx";
import { type Change, type Settings, settingOf, useGatewayChange } from "./use-health.ts";

const COLUMNS: Record<Figure, { title: string; hint: string }> = {
  backlog: { title: t`Backlog`, hint: t`such as 1000` },
  queued: { title: t`Time queued`, hint: t`p95, such as 5s` },
  latency: { title: t`Latency`, hint: t`p95, such as 30s` },
  errors: { title: t`Errors`, hint: t`such as 20%` },
};

interface Row {
  title: string;
  /** Beneath `gateway`. */
  path: string[];
  saved: Thresholds | null | undefined;
  /** What holds where the row is empty. */
  inherited?: Thresholds;
}

function rowsOf({ alerts, degrade, agents }: Settings, agent: string | undefined): Row[] {
  if (agent !== undefined) {
    const saved = Object.hasOwn(agents, agent) ? agents[agent]?.alerts : undefined;
    return [{ title: t`Alert`, path: ["agents", agent, "alerts"], saved, inherited: alerts }];
  }
  return [
    { title: t`Alert`, path: ["alerts"], saved: alerts },
    ...([1, 2, 3] as const).map((level) => ({
      title: t`Degrade level ${level}`,
      path: ["degrade", `level_${level}`],
      saved: degrade[`level_${level}`],
    })),
  ];
}

/** Only what was typed is written, so a change that is made on disk meanwhile stays. */
function changeOf(typed: ReadonlyMap<string, string>): Change {
  type Branch = Record<string, unknown>;
  const change: Branch = {};
  for (const [key, text] of typed) {
    const path = key.split(" ");
    let branch = change;
    for (const name of path.slice(0, -1)) {
      if (!Object.hasOwn(branch, name)) branch[name] = {};
      branch = branch[name] as Branch;
    }
    const [name, value] = [`${path.at(-1)}`, settingOf(text)];
    branch[name] = name === "errors" && typeof value === "number" && value >= 1 ? `${value}%` : value;
  }
  return change;
}

/** With `agent`, that agent's own alert thresholds. Without, those of all agents, and those of the degrade levels. */
export function ThresholdsDialog({
  settings,
  agent,
  onClose,
}: {
  settings: Settings;
  agent?: string;
  onClose(): void;
}) {
  const [typed, setTyped] = useState<ReadonlyMap<string, string>>(new Map());
  const save = useGatewayChange({ onSuccess: onClose });
  const bound = (path: string[], saved: unknown) => ({
    value: typed.get(path.join(" ")) ?? String(saved ?? ""),
    onCommit: (text: string) => setTyped(new Map(typed).set(path.join(" "), text)),
  });
  const isWrong = (figure: Figure, text: string) => {
    const value = settingOf(text);
    if (figure === "errors" && typeof value === "number") return value < 1 || value > 100;
    return !thresholdFields[figure].safeParse(value).success;
  };
  const patience = (section: "alerts" | "degrade", key: "for" | "recover_after", title: string) => (
    <Field title={title}>
      {(control) => <TextInput {...control} {...bound([section, key], settings[section][key])} />}
    </Field>
  );
  return (
    <Dialog
      wide
      title={agent === undefined ? t`Thresholds` : t`Thresholds of ${agent}`}
      description={
        agent === undefined
          ? t`A row takes effect when any one agent reaches any figure in it. An empty field is not watched.`
          : t`An empty field takes the threshold of all agents. Type off to leave a figure unwatched.`
      }
      onClose={onClose}
      closeLabel={canEdit() ? undefined : t`Close`}
      onSubmit={() => save.mutate(changeOf(typed))}
      actions={
        canEdit() && (
          <Button type="submit" look="primary" disabled={save.isPending}>
            {t`Save`}
          </Button>
        )
      }
    >
      <Locked when={!canEdit()} className="space-y-3.5">
        <div className="grid grid-cols-[8rem_repeat(4,1fr)] items-center gap-x-3 gap-y-2">
          <span />
          {FIGURES.map((figure) => (
            <p key={figure} className="font-medium text-sm">
              {COLUMNS[figure].title}
              <span className="block font-normal text-muted text-xs">{COLUMNS[figure].hint}</span>
            </p>
          ))}
          {rowsOf(settings, agent).map(({ title, path, saved, inherited }) => (
            <div key={title} className="contents">
              <span className="font-medium text-sm">{title}</span>
              {FIGURES.map((figure) => {
                const field = bound([...path, figure], saved?.[figure]);
                return (
                  <TextInput
                    key={figure}
                    aria-label={`${title}: ${COLUMNS[figure].title}`}
                    aria-invalid={save.isError && isWrong(figure, field.value)}
                    placeholder={String(inherited?.[figure] ?? "")}
                    {...field}
                  />
                );
              })}
            </div>
          ))}
        </div>
        {agent === undefined && (
          <div className="grid grid-cols-[8rem_repeat(4,1fr)] items-end gap-x-3 gap-y-2 border-t pt-3.5">
            <span className="pb-2 font-medium text-sm">{t`Timing`}</span>
            {patience("alerts", "for", t`Alert after`)}
            {patience("alerts", "recover_after", t`End an alert after`)}
            {patience("degrade", "for", t`Degrade after`)}
            {patience("degrade", "recover_after", t`Lower the level after`)}
            <p className="col-span-4 col-start-2 text-muted text-xs">
              {t`How long a figure must stay at its threshold, and how long below 80% of it.`}
            </p>
          </div>
        )}
        <Refused error={save.error} />
      </Locked>
    </Dialog>
  );
}
