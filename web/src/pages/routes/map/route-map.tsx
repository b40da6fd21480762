import { flowOfTarget } from "@signalbox/shared/language/routes";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import clsx from "clsx";
import { Bot, Hash, LogIn, type LucideIcon, MailX, Waypoints, Workflow } from "lucide-react";
import { type ReactNode, useCallback, useMemo, useState } from "react";
import { Link } from "wouter";
import { flowAddress } from "../../../api/addresses.ts";
import { trpc } from "../../../api/client.ts";
import { language } from "../../../locales/language.ts";
import { Empty, Failed, Loading } from "../../../ui/states.tsx";
import { agentAddress } from "../../agents/address.ts";
import { useDelivery } from "../deliveries/delivery-scope.tsx";
import { tryTopic, useDesk, useDeskStore } from "../desk.ts";
import { CARD_HEIGHT, columnsFor, layOut } from "./layout.ts";
import { LinkMarks, Track } from "./links.tsx";
import { isPattern, networkOf, sampleOf, type Traffic, type Wiring } from "./network.ts";

/** Senders, topics and receivers, with the messages that pass between them. `children` stand in an empty map. */
export function RouteMap({ wiring, children }: { wiring: Wiring; children: ReactNode }) {
  // The server tells of deliveries, but not of a backlog that only grows.
  const { data, error, refetch } = useQuery(
    trpc.routes.live.traffic.queryOptions(undefined, { gcTime: 0, refetchInterval: 2000 }),
  );
  const network = useMemo(() => networkOf(wiring, data), [wiring, data]);
  if (!data)
    return error ? <Failed title={t`The map could not be loaded`} error={error} onRetry={refetch} /> : <Loading />;
  if (network.topics.length === 0)
    return (
      <Empty
        icon={Waypoints}
        title={t`No routes yet`}
        text={t`A route takes the messages on a topic to an agent or a flow, so that a sender need not know who gets them.`}
      >
        {children}
      </Empty>
    );
  return <Drawing wiring={wiring} traffic={data} network={network} />;
}

interface DrawingProps {
  wiring: Wiring;
  traffic: Traffic;
  network: ReturnType<typeof networkOf>;
}

function Drawing({ wiring, traffic, network }: DrawingProps) {
  const [available, setAvailable] = useState(0);
  const [since] = useState(traffic.delivered[0]?.latest ?? "");
  const measure = useCallback((element: HTMLElement) => {
    const observer = new ResizeObserver(() => setAvailable(element.clientWidth));
    observer.observe(element);
    setAvailable(element.clientWidth);
    return () => observer.disconnect();
  }, []);
  const desk = useDeskStore();
  const isReading = useDelivery().id !== undefined;
  const tried = useDesk(({ subject, trial }) => (subject || isReading ? undefined : trial.topic));
  const { topics, senders, targets, height } = useMemo(() => layOut(network.topics), [network]);
  const columns = columnsFor(available);
  const links = [
    ...senders.links.map((link) => ({ link, side: "in" as const, columns })),
    ...targets.links.map((link) => ({ link, side: "out" as const, columns })),
  ];
  const keyOf = ({ link, side }: (typeof links)[number]) => `${side} ${link.topic} ${link.name}`;
  const place = (column: "sender" | "topic" | "target", y: number, size = CARD_HEIGHT) => ({
    ...columns[column],
    top: y - size / 2,
    height: size,
  });
  const headings = { sender: t`Senders`, topic: t`Topics`, target: t`Receivers` };
  return (
    <section ref={measure} aria-label={t`Map`} className="h-full overflow-auto bg-canvas">
      <div className="relative" style={{ width: columns.width, height }}>
        <svg aria-hidden className="absolute inset-0 size-full">
          {links.map((each) => (
            <Track key={keyOf(each)} {...each} since={since} />
          ))}
        </svg>
        {Object.entries(headings).map(([column, title]) => (
          <h2 key={column} className="caption absolute top-3" style={columns[column as keyof typeof headings]}>
            {title}
          </h2>
        ))}
        {senders.cards.map(({ name, y }) => (
          <Party key={name} name={name} wiring={wiring} style={place("sender", y)} />
        ))}
        {topics.map(({ name, y, height: size, targets: ways }) => {
          const hasSchema = wiring.topics.some((topic) => topic.name === name && topic.schema !== undefined);
          const note = isPattern(name) ? t`pattern` : hasSchema ? t`has a schema` : t`any payload`;
          return (
            <button
              key={name}
              type="button"
              data-topic={name}
              title={t`Try a message on ${name}`}
              style={place("topic", y, size)}
              className={clsx(CARD, name === tried ? "border-accent ring-3 ring-accent/25" : HOVERED)}
              onClick={() => tryTopic(desk, sampleOf(name, "test"))}
            >
              <Face
                icon={Hash}
                title={name}
                note={ways.length === 0 ? t`goes nowhere` : note}
                warns={ways.length === 0}
              />
            </button>
          );
        })}
        {links.map((each) => (
          <LinkMarks key={keyOf(each)} {...each} />
        ))}
        {targets.cards.map(({ name, y }) => (
          <Party key={name} name={name} wiring={wiring} loads={traffic.targets} style={place("target", y)} />
        ))}
      </div>
      {traffic.delivered.length > 0 && (
        <p className="pb-3 text-muted text-xs" style={{ paddingLeft: columns.sender.left }}>
          {network.hidden > 0
            ? t`Counted among the newest ${traffic.counted.toLocaleString(language)} runs and deliveries. Topics left out: ${network.hidden}.`
            : t`Counted among the newest ${traffic.counted.toLocaleString(language)} runs and deliveries.`}
        </p>
      )}
    </section>
  );
}

const CARD = "absolute flex flex-col justify-center rounded-[10px] border bg-raised px-2.5 text-left shadow-card";
const HOVERED = "border-line-strong hover:border-track";

function Face({ icon: Icon, title, note, warns }: { icon: LucideIcon; title: string; note: string; warns?: boolean }) {
  return (
    <>
      <span className="flex w-full items-center gap-1.5 font-semibold">
        <Icon size={13} className="text-muted" />
        <span className="truncate">{title}</span>
      </span>
      <span className={clsx("w-full truncate text-xs", warns ? "text-warn" : "text-muted")}>{note}</span>
    </>
  );
}

interface PartyProps {
  name: string;
  wiring: Wiring;
  /** Given for a receiver. */
  loads?: Traffic["targets"];
  style: object;
}

function Party({ name, wiring, loads, style }: PartyProps) {
  const flow = flowOfTarget(name);
  const exists = flow === undefined ? wiring.agents.some((agent) => agent.name === name) : wiring.flows.includes(flow);
  const icon = flow !== undefined ? Workflow : exists || loads ? Bot : LogIn;
  if (name === "" && loads)
    return (
      <Link href="/dead-letters" style={style} className={clsx(CARD, HOVERED)}>
        <Face icon={MailX} title={t`Dead letters`} note={t`never delivered`} />
      </Link>
    );
  if (!exists)
    return (
      <div title={name} style={style} className={clsx(CARD, "border-line-strong", loads && "border-dashed")}>
        <Face icon={icon} title={flow ?? name} note={loads ? t`does not exist` : t`sender`} warns={Boolean(loads)} />
      </div>
    );
  const { waiting = 0, inFlight = 0, isAvailable = true } = loads?.find(({ to }) => to === name) ?? {};
  const idle = flow === undefined ? t`agent` : t`flow`;
  const busy = waiting > 0 ? t`${waiting} waiting` : inFlight > 0 ? t`${inFlight} in progress` : undefined;
  const away = waiting > 0 ? t`away, ${waiting} waiting` : t`offline or paused`;
  return (
    <Link
      href={flow === undefined ? agentAddress(name) : flowAddress(flow)}
      title={name}
      style={style}
      className={clsx(CARD, inFlight > 0 ? "border-accent bg-accent-soft!" : HOVERED)}
    >
      <Face icon={icon} title={flow ?? name} note={isAvailable ? (busy ?? idle) : away} warns={!isAvailable} />
    </Link>
  );
}
