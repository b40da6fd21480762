import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { Mail, MailX } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { conditionWords } from "../../../editor/graph/condition-words.ts";
import { useDelivery } from "../deliveries/delivery-scope.tsx";
import { showRoute, useDesk, useDeskStore } from "../desk.ts";
import type { Columns, PlacedLink } from "./layout.ts";
import { takesAll } from "./network.ts";

/** Above this many messages between two looks, dots give way to counts. */
const MOST_DOTS = 24;
const ARROW = 7;
const CHIP = "flex h-5 shrink-0 items-center gap-1 rounded-full border px-1.5 font-semibold text-xs tabular-nums";

interface LinkProps {
  link: PlacedLink;
  side: "in" | "out";
  columns: Columns;
}

const curve = (fromX: number, fromY: number, toX: number, toY: number) =>
  `C${(fromX + toX) / 2} ${fromY} ${(fromX + toX) / 2} ${toY} ${toX} ${toY}`;

/** `since` is the newest delivery that was there when the map opened. Only later ones move. */
export function Track({ link, side, columns, since }: LinkProps & { since: string }) {
  const { y, endY, kind, lane, routes } = link;
  const [seen, setSeen] = useState({ count: 0, added: 0 });
  if (lane && lane.count !== seen.count) setSeen({ count: lane.count, added: lane.count - seen.count });
  const { sender, inStub, topic, outStub, target } = columns;
  const [startX, bendX] = [sender.left + sender.width, outStub.left + outStub.width];
  const [tipX, tipY] = side === "in" ? [topic.left, y] : [target.left, endY];
  const path =
    side === "in"
      ? `M${startX} ${endY}${curve(startX, endY, inStub.left, y)}H${tipX - ARROW}`
      : `M${outStub.left} ${y}H${bendX}${curve(bendX, y, tipX - ARROW, endY)}`;
  const isConditional = routes.length > 0 && !routes.some(({ definition }) => takesAll(definition));
  const isBad = kind === "unfit" || kind === "dead";
  return (
    <g className={clsx(isBad ? "track-error" : isConditional && "track-branch", kind === "seen" && "opacity-40")}>
      <g className={clsx("track", lane && !isBad && "track-taken")}>
        <path d={path} className="track-line" />
        <path d={`M${tipX} ${tipY}l${-ARROW - 1} -4.5v9z`} className="track-arrow" />
        {(lane?.latest ?? "") > since && seen.added <= MOST_DOTS && (
          <circle
            key={lane?.latest}
            r={5}
            className="track-dot"
            style={{ offsetPath: `path("${path}")`, animationDelay: side === "out" ? "450ms" : undefined }}
          />
        )}
      </g>
    </g>
  );
}

/** What stands on a link's level stretch: its route, and its messages. */
export function LinkMarks({ link, side, columns }: LinkProps) {
  return (
    <div
      style={{ ...columns[side === "in" ? "inStub" : "outStub"], top: link.y }}
      className={clsx(
        "absolute flex -translate-y-1/2 items-center gap-1 pl-2",
        side === "in" && "justify-end pr-3 pl-0",
      )}
    >
      {side === "out" && <Label link={link} />}
      {link.kind === "dead" ? <DeadChip link={link} /> : <Chip link={link} side={side} />}
    </div>
  );
}

function Label({ link: { kind, routes, name } }: { link: PlacedLink }) {
  const desk = useDeskStore();
  const [first, ...others] = routes;
  const quiet = "truncate bg-canvas px-1 text-muted text-xs";
  if (kind === "implicit")
    return (
      <span title={t`No route mentions the topic, so each agent that consumes it gets it.`} className={quiet}>
        {t`consumes`}
      </span>
    );
  if (kind === "seen")
    return (
      <span title={t`These were sent straight to the agent, or by routes that have changed since.`} className={quiet}>
        {t`not routed`}
      </span>
    );
  if (!first) return null;
  const { id, when } = first.definition;
  const hint = kind === "unfit" ? t`${name} cannot take this topic.` : when ? t`When ${conditionWords(when)}` : id;
  return (
    <button
      type="button"
      title={hint}
      aria-label={t`Route ${id} to ${name}`}
      onClick={() => showRoute(desk, first)}
      className={clsx(
        "min-w-0 truncate rounded-md border bg-panel px-1.5 py-px text-sm leading-4",
        kind === "unfit" ? "border-bad/50 text-bad" : "border-line-strong text-muted hover:text-ink",
      )}
    >
      {others.length > 0 ? `${id} +${others.length}` : id}
    </button>
  );
}

/** A click opens the latest message, and lists the others. */
function Chip({ link: { name, topic, lane }, side }: Omit<LinkProps, "columns">) {
  const [desk, delivery] = [useDeskStore(), useDelivery()];
  const end = side === "in" ? "from" : "to";
  const isListed = useDesk(({ filter }) => filter.topic === topic && filter[end] === name);
  if (!lane?.latest) return null;
  const { count, failed = 0, latest } = lane;
  const [from, to] = side === "in" ? [name, topic] : [topic, name];
  const hasFailed = side === "out" && failed > 0;
  return (
    <button
      type="button"
      data-message={latest}
      aria-label={count === 1 ? t`1 message from ${from} to ${to}` : t`${count} messages from ${from} to ${to}`}
      aria-pressed={isListed && delivery.id !== undefined}
      title={hasFailed ? t`Failed: ${failed}` : undefined}
      onClick={() => {
        desk.setState({ filter: { topic, [end]: name }, tab: "messages", hasDock: true });
        delivery.open(latest);
      }}
      className={clsx(
        CHIP,
        "ml-auto aria-pressed:border-accent-solid aria-pressed:bg-accent-solid aria-pressed:text-on-accent aria-pressed:ring-3 aria-pressed:ring-accent/25",
        hasFailed
          ? "border-bad/50 bg-bad-soft text-bad hover:border-bad"
          : "border-accent/50 bg-accent-soft text-accent hover:border-accent",
      )}
    >
      {hasFailed ? <MailX size={11} /> : <Mail size={11} />}
      {count}
    </button>
  );
}

function DeadChip({ link: { topic, lane } }: { link: PlacedLink }) {
  return (
    <Link
      href={`/dead-letters?${new URLSearchParams({ topic })}`}
      aria-label={t`Dead letters on ${topic}: ${lane?.count ?? 0}`}
      className={clsx(CHIP, "ml-auto border-bad/50 bg-bad-soft text-bad hover:border-bad")}
    >
      <MailX size={11} />
      {lane?.count}
    </Link>
  );
}
