import { type CaseProblem, type CaseResult, sidesOf } from "@signalbox/shared/flow-tests/results";
import { formatPath } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { CircleCheck, CircleDashed, CircleX, Play, SquareArrowOutUpRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { retold } from "../../locales/retold.ts";
import { Button, IconButton, SMALL_BUTTON } from "../../ui/button.tsx";
import { formatElapsed } from "../../ui/format.ts";

/** A case with thousands of rows is listed a part at a time. */
const PAGE = 100;

const NOT_RUN = <CircleDashed size={14} role="img" aria-label={t`Not run`} className="text-muted" />;

export interface CaseActions {
  /** Undefined for a reader who may not run them. */
  run?(index: number): void;
  edit(line: number): void;
  isBusy: boolean;
}

interface ListProps extends CaseActions {
  cases: { name: string; rows?: number }[];
  results: { result: CaseResult; open?(): void }[];
}

export function CaseList({ cases, results, ...actions }: ListProps) {
  const [most, setMost] = useState(PAGE);
  const rows = cases.flatMap(({ name, rows }, index) => {
    const own = results.filter(({ result }) => result.index === index);
    if (own.length > 0)
      return own
        .sort((left, right) => Number(left.result.ok) - Number(right.result.ok))
        .map((each) => <Result key={`${each.result.index} ${each.result.row}`} {...each} {...actions} />);
    return [
      <li key={name}>
        <Heading
          icon={NOT_RUN}
          name={name}
          facts={rows === undefined ? "" : t`Rows: ${rows}`}
          index={index}
          {...actions}
        />
      </li>,
    ];
  });
  return (
    <ul aria-label={t`Cases`} className="py-1 text-sm">
      {rows.slice(0, most)}
      {rows.length > most && (
        <li className="px-2">
          <Button look="quiet" className={SMALL_BUTTON} onClick={() => setMost(most + PAGE)}>
            {t`Show more cases (${rows.length - most})`}
          </Button>
        </li>
      )}
    </ul>
  );
}

interface HeadingProps extends CaseActions {
  icon: ReactNode;
  name: string;
  facts: string;
  index: number;
  open?(): void;
}

function Heading({ icon, name, facts, index, open, run, isBusy }: HeadingProps) {
  return (
    <div className="flex h-7 items-center gap-2 pr-2 pl-3.5 hover:bg-sunken">
      {icon}
      <span title={name} className="min-w-0 flex-1 truncate font-medium">
        {name}
      </span>
      <span className="whitespace-nowrap text-muted tabular-nums">{facts}</span>
      {open && (
        <IconButton
          small
          icon={SquareArrowOutUpRight}
          label={t`Open the run of ${name}`}
          className="-mr-2"
          onClick={open}
        />
      )}
      {run && (
        <IconButton small icon={Play} label={t`Test only ${name}`} disabled={isBusy} onClick={() => run(index)} />
      )}
    </div>
  );
}

function Result({ result, open, ...actions }: ListProps["results"][number] & CaseActions) {
  const { name, ok, index, problems, notes, duration_ms, cost } = result;
  const icon = ok ? (
    <CircleCheck size={14} role="img" aria-label={t`Passed`} className="text-good" />
  ) : (
    <CircleX size={14} role="img" aria-label={t`Failed`} className="text-bad" />
  );
  const facts = [cost.tokens > 0 && t`${cost.tokens} tokens`, duration_ms > 0 && formatElapsed(duration_ms)];
  return (
    <li data-case={ok ? "passed" : "failed"}>
      <Heading
        icon={icon}
        name={name}
        facts={facts.filter(Boolean).join(" · ")}
        index={index}
        open={open}
        {...actions}
      />
      {[...problems, ...notes].map((problem) => (
        <Problem
          key={`${problem.line} ${problem.message}`}
          problem={problem}
          isNote={notes.includes(problem)}
          edit={actions.edit}
        />
      ))}
    </li>
  );
}

function Problem({ problem, isNote, edit }: { problem: CaseProblem; isNote: boolean } & Pick<CaseActions, "edit">) {
  const { line, message, differences = [] } = problem;
  return (
    <div className="pr-2 pb-1.5 pl-9">
      <div className="flex items-start gap-2">
        <p className={`wrap-anywhere flex-1 py-0.5 ${isNote ? "text-muted" : ""}`}>{retold(message)}</p>
        <button
          type="button"
          onClick={() => edit(line)}
          className="h-6 whitespace-nowrap px-1.5 text-muted tabular-nums hover:text-ink hover:underline"
        >
          {t`line ${line}`}
        </button>
      </div>
      {differences.map((change) => {
        const { expected = t`(nothing)`, got = t`(nothing)` } = sidesOf(change);
        const path = formatPath(change.path);
        return (
          <div
            key={path}
            className="mt-0.5 mr-1.5 grid grid-cols-[auto_1fr] gap-x-3 rounded-md bg-sunken px-2.5 py-1.5"
          >
            <code className="wrap-anywhere col-span-2 font-medium text-xs">{path}</code>
            <span className="text-muted">{t`Expected`}</span>
            <code className="wrap-anywhere self-center text-xs">{expected}</code>
            <span className="text-muted">{t`Got`}</span>
            <code className="wrap-anywhere self-center text-bad text-xs">{got}</code>
          </div>
        );
      })}
    </div>
  );
}
