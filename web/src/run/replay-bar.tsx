import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { History, Pause, Play, SkipForward, StepBack, StepForward } from "lucide-react";
import { type ReactNode, use, useEffect, useState } from "react";
import { Link } from "wouter";
import { IconButton } from "../ui/button.tsx";
import { eventWords } from "./event-words.ts";
import type { Player } from "./player.ts";
import { useRun, useRunView } from "./run-store.ts";
import { SourceContext } from "./source.ts";

const SPEEDS = [0.001, 0.01, 0.1, 0.25, 0.5, 1, 2, 5, 10, 100];
const SHORTEST_REPLAY_MS = 1500;

/** The scrubber, with room for other controls after it. A replay belongs on the revision that ran, so not on an edited flow. */
export function ReplayBar({ isEdited, children }: { isEdited: boolean; children?: ReactNode }) {
  const [view, player, source] = [useRun((state) => state.view), useRun((state) => state.player), use(SourceContext)];
  if (!view || !player) return null;
  return (
    <div className="flex h-8 shrink-0 items-center gap-1 border-t px-2 text-muted text-sm">
      {isEdited ? (
        <Link href={source.address(view.runId)} className="mr-auto flex items-center gap-1.5 px-1.5 hover:text-ink">
          <History size={13} />
          {t`Replay it on the revision that it ran`}
        </Link>
      ) : (
        <Scrubber key={view.runId} player={player} />
      )}
      {children}
    </div>
  );
}

function Scrubber({ player }: { player: Player }) {
  const [view, replay] = [useRunView(), useRun((state) => state.replay)];
  const [chosenSpeed, setSpeed] = useState<number>();
  useEffect(() => () => player.seek(Infinity), [player]);
  const { first, last } = player.range;
  const position = Math.min(player.wanted, last);
  const event = replay && player.journal[player.position - 1];
  // At its own pace, a run of a few milliseconds would be over before it was seen.
  const length = (player.journal[last - 1]?.at ?? 0) - (player.journal[first - 1]?.at ?? 0);
  const speed = chosenSpeed ?? SPEEDS.findLast((each) => each <= 1 && length / each >= SHORTEST_REPLAY_MS) ?? 0.001;
  return (
    <>
      <IconButton
        small
        icon={StepBack}
        label={t`One event back`}
        disabled={position <= first}
        onClick={() => player.seek(position - 1)}
      />
      {replay?.isPlaying ? (
        <IconButton small icon={Pause} label={t`Stop the replay`} onClick={() => player.pause()} />
      ) : (
        <IconButton
          small
          data-command=""
          icon={Play}
          label={t`Replay`}
          disabled={!view?.run}
          onClick={() => player.play(speed)}
        />
      )}
      <IconButton
        small
        icon={StepForward}
        label={t`One event forward`}
        disabled={!replay}
        onClick={() => player.seek(position + 1)}
      />
      <IconButton
        small
        icon={SkipForward}
        label={t`To the latest event`}
        disabled={!replay}
        onClick={() => player.seek(Infinity)}
      />
      <select
        aria-label={t`Speed of the replay`}
        value={speed}
        onChange={({ target }) => {
          setSpeed(Number(target.value));
          if (replay?.isPlaying) player.play(Number(target.value));
        }}
        className="field-sizing-content h-6 cursor-pointer rounded-md bg-panel px-0.5 tabular-nums hover:bg-sunken"
      >
        {SPEEDS.map((each) => (
          <option key={each} value={each}>{`${each}×`}</option>
        ))}
      </select>
      <input
        type="range"
        aria-label={t`Moment of the run`}
        aria-valuetext={t`Event ${position - first + 1} of ${last - first + 1}`}
        min={first}
        max={last}
        value={position}
        onChange={({ target }) => player.seek(target.valueAsNumber)}
        className={clsx("mx-2 h-1 min-w-16 flex-[2]", replay ? "accent-accent-solid" : "accent-track")}
      />
      <span
        data-replay={replay ? position : undefined}
        className={clsx("min-w-0 flex-1 basis-0 truncate tabular-nums", replay && "text-accent")}
      >
        {event && view
          ? `${position - first + 1}/${last - first + 1} · ${eventWords(event, view.trace)}`
          : view?.run && t`${last - first + 1} events`}
      </span>
    </>
  );
}
