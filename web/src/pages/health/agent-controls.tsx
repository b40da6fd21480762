import { t } from "@signalbox/shared/language/words";
import { Pause, Play } from "lucide-react";
import { canEdit } from "../../api/caller.ts";
import { Button } from "../../ui/button.tsx";
import { TextInput } from "../../ui/forms/inputs.tsx";
import { showError } from "../../ui/toast.tsx";
import { type Agent, type Change, type Settings, settingOf, useGatewayChange } from "./use-health.ts";

interface ControlProps {
  agent: Agent;
  controls: Settings["agents"][string] | undefined;
}

function useControls({ name }: Agent) {
  const { mutate } = useGatewayChange({ onError: (error) => showError(error) });
  return (change: NonNullable<Change["agents"]>[string]) => mutate({ agents: { [name]: change } });
}

export function ConcurrencyField({ agent, controls }: ControlProps) {
  const set = useControls(agent);
  if (!canEdit()) return <span className="font-medium tabular-nums">{agent.concurrency ?? t`no limit`}</span>;
  return (
    <TextInput
      whenDone
      aria-label={t`Concurrency of ${agent.name}`}
      placeholder={agent.concurrency === null ? t`no limit` : String(agent.concurrency)}
      value={String(controls?.concurrency ?? "")}
      onCommit={(text) => set({ concurrency: settingOf(text) })}
      className="w-16 tabular-nums"
    />
  );
}

export function PauseButton({ agent }: { agent: Agent }) {
  const set = useControls(agent);
  const isPaused = agent.state === "paused";
  return (
    <Button
      icon={isPaused ? Play : Pause}
      aria-label={isPaused ? t`Resume ${agent.name}` : t`Pause ${agent.name}`}
      onClick={() => set({ paused: isPaused ? null : true })}
      className="w-22"
    >
      {isPaused ? t`Resume` : t`Pause`}
    </Button>
  );
}

/** A version that has a weight and no instance is listed too, so that its weight can be taken away. */
export function Weights({ agent, controls }: ControlProps) {
  const set = useControls(agent);
  const weights = new Map(Object.entries(controls?.weights ?? {}));
  const versions = [...new Set([...agent.versions, ...weights.keys()])].sort();
  if (versions.length < 2 && weights.size === 0) return null;
  return (
    <fieldset className="flex flex-wrap items-center gap-x-4 gap-y-1.5">
      <legend className="caption float-left">{t`Weights`}</legend>
      {versions.map((version) => (
        <span key={version} className="flex items-center gap-1.5">
          <span className="max-w-48 truncate text-sm">{t`Version ${version}`}</span>
          <TextInput
            whenDone
            aria-label={t`Weight of version ${version}`}
            value={String(weights.get(version) ?? "")}
            onCommit={(text) => set({ weights: { [version]: settingOf(text) } })}
            className="w-14 tabular-nums"
          />
          {!agent.versions.includes(version) && <span className="text-muted text-sm">{t`offline`}</span>}
        </span>
      ))}
      <span className="text-muted text-sm">{t`Calls are shared in proportion. Once one version has a weight, a version without one is only a reserve.`}</span>
    </fieldset>
  );
}
