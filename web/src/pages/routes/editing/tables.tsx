import type { Diagnostic } from "@signalbox/shared/language/diagnostics";
import { moveItem } from "@signalbox/shared/language/edits/yaml-edits";
import { isObject, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import clsx from "clsx";
import { ArrowDown, ArrowUp, CircleCheck, Hash, Route } from "lucide-react";
import { canEdit } from "../../../api/caller.ts";
import { useDocument } from "../../../editor/document/document.ts";
import { useEdit } from "../../../editor/document/use-edit.ts";
import { conditionWords } from "../../../editor/graph/condition-words.ts";
import { propertiesOf } from "../../../run/input-examples.ts";
import { IconButton } from "../../../ui/button.tsx";
import { type FieldProblem, problemsUnder } from "../../../ui/forms/binding.ts";
import { showPlain } from "../../../ui/forms/inline-value.ts";
import { Empty, SeverityIcon } from "../../../ui/states.tsx";
import { show, useDesk, useDeskStore } from "../desk.ts";
import { routesIn, topicsIn } from "./route-file.ts";
import { namesOf } from "./target-fields.tsx";
import { useShownRoute } from "./use-routes.ts";

const CELLS = "grid min-w-0 flex-1 items-center gap-2 pl-3.5 text-left";
const ROUTE_CELLS = `${CELLS} grid-cols-[20px_minmax(0,3fr)_minmax(0,3fr)_minmax(0,4fr)_minmax(0,4fr)]`;
const TOPIC_CELLS = `${CELLS} grid-cols-[minmax(0,2fr)_minmax(0,3fr)_minmax(0,4fr)] pr-3.5`;
const HEAD = "sticky top-0 h-6 border-b bg-panel text-muted text-xs";

function Name({ text, problems }: { text: string; problems: FieldProblem[] }) {
  const worst = problems.find(({ severity }) => severity === "error") ?? problems[0];
  return (
    <span title={worst?.message} className="flex items-center gap-1.5 font-medium">
      <span className="truncate">{text}</span>
      {worst && <SeverityIcon severity={worst.severity} />}
    </span>
  );
}

function whenWords({ from, when, disabled }: JsonObject): string {
  const senders = namesOf(from).includes("*") ? "" : namesOf(from).join(", ");
  if (disabled) return t`never: it is disabled`;
  if (senders) return when ? t`from ${senders}, if ${conditionWords(when)}` : t`from ${senders}`;
  return when ? conditionWords(when) : t`always`;
}

function toWords({ to, broadcast, choose }: JsonObject): string {
  const names = namesOf(to).join(", ");
  if (broadcast) return names ? t`each of ${names}` : t`each consumer`;
  if (namesOf(to).length < 2) return names;
  return choose === "load" ? t`least busy of ${names}` : t`first of ${names}`;
}

export function RouteTable({ problems }: { problems: Diagnostic[] }) {
  const [desk, edit, shown] = [useDeskStore(), useEdit(), useShownRoute()];
  const routes = routesIn(useDocument((state) => state.source.value));
  if (routes.length === 0)
    return (
      <Empty
        icon={Route}
        title={t`This file has no routes`}
        text={t`The first route that matches a message takes it.`}
      />
    );
  const ids = routes.map(({ id }) => showPlain(id));
  return (
    <div className="h-full overflow-y-auto text-sm">
      <div aria-hidden className={`${ROUTE_CELLS} ${HEAD} ${canEdit() ? "pr-14" : "pr-2"}`}>
        <span>#</span>
        <span>{t`Route`}</span>
        <span>{t`Topic`}</span>
        <span>{t`When`}</span>
        <span>{t`To`}</span>
      </div>
      <ol aria-label={t`Routes`}>
        {routes.map((route, index) => {
          const id = ids[index] ?? "";
          const move = (to: number) => edit((text) => moveItem(text, ["routes"], index, to));
          return (
            <li
              key={ids.indexOf(id) === index ? id : `${id} ${index}`}
              className={clsx("flex items-center pr-2", index === shown ? "bg-accent-soft" : "hover:bg-sunken")}
            >
              <button
                type="button"
                data-route={id}
                title={showPlain(route.description)}
                aria-current={index === shown || undefined}
                className={clsx(ROUTE_CELLS, "h-7", route.disabled && "text-muted")}
                onClick={() => show(desk, { route: id, index })}
              >
                <span className="text-muted tabular-nums">{index + 1}</span>
                <Name text={id} problems={problemsUnder(problems, ["routes", index])} />
                <span className="truncate">{showPlain(route.topic)}</span>
                <span className="truncate text-muted">{whenWords(route)}</span>
                <span className="truncate">{toWords(route)}</span>
              </button>
              {canEdit() && (
                <IconButton
                  small
                  icon={ArrowUp}
                  label={t`Move ${id} up`}
                  disabled={index === 0}
                  onClick={() => move(index - 1)}
                />
              )}
              {canEdit() && (
                <IconButton
                  small
                  icon={ArrowDown}
                  label={t`Move ${id} down`}
                  disabled={index === routes.length - 1}
                  onClick={() => move(index + 1)}
                />
              )}
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function TopicTable({ problems }: { problems: Diagnostic[] }) {
  const desk = useDeskStore();
  const shown = useDesk(({ subject }) => (subject && "topic" in subject ? subject.topic : undefined));
  const topics = Object.entries(topicsIn(useDocument((state) => state.source.value)));
  if (topics.length === 0)
    return (
      <Empty
        icon={Hash}
        title={t`This file describes no topics`}
        text={t`A topic needs no entry to be used. With one, it can have a schema that its messages must meet.`}
      />
    );
  return (
    <div className="h-full overflow-y-auto text-sm">
      <div aria-hidden className={`${TOPIC_CELLS} ${HEAD}`}>
        <span>{t`Topic`}</span>
        <span>{t`Payload`}</span>
        <span>{t`Description`}</span>
      </div>
      <ul aria-label={t`Topics`}>
        {topics.map(([name, topic]) => {
          const { schema, description } = isObject(topic) ? topic : ({} as JsonObject);
          const keys = isObject(schema) ? propertiesOf(schema).map(([key]) => key) : [];
          return (
            <li key={name} className="flex">
              <button
                type="button"
                aria-current={name === shown || undefined}
                className={`${TOPIC_CELLS} h-7 hover:bg-sunken aria-[current]:bg-accent-soft`}
                onClick={() => show(desk, { topic: name })}
              >
                <Name text={name} problems={problemsUnder(problems, ["topics", name])} />
                <span className="truncate">{keys.join(", ") || (schema ? t`has a schema` : t`any payload`)}</span>
                <span className="truncate text-muted">{showPlain(description)}</span>
              </button>
            </li>
          );
        })}
      </ul>
    </div>
  );
}

export function ProblemTable({ problems }: { problems: Diagnostic[] }) {
  const desk = useDeskStore();
  const routes = routesIn(useDocument((state) => state.source.value));
  if (problems.length === 0) return <Empty icon={CircleCheck} title={t`No problems`} />;
  function open({ path: [section, key], line }: Diagnostic) {
    if (desk.getState().view === "yaml" || key === undefined) desk.setState({ view: "yaml", reveal: { line } });
    else if (section === "topics") show(desk, { topic: String(key) });
    else show(desk, { route: showPlain(routes[Number(key)]?.id), index: Number(key) });
  }
  return (
    <ul aria-label={t`Problems`} className="max-h-full overflow-y-auto py-1 text-sm">
      {problems.map((problem) => (
        <li key={`${problem.line}:${problem.column}:${problem.message}`}>
          <button
            type="button"
            onClick={() => open(problem)}
            className="flex w-full items-start gap-2 px-3.5 py-[5px] text-left hover:bg-sunken"
          >
            <SeverityIcon severity={problem.severity} className="mt-0.5" />
            <span className="wrap-anywhere flex-1">{problem.message}</span>
            <span className="whitespace-nowrap text-muted tabular-nums">{t`line ${problem.line}:${problem.column}`}</span>
          </button>
        </li>
      ))}
    </ul>
  );
}
