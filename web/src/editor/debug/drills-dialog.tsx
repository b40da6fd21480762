import { type Drill, FAULTS, type Fault } from "@signalbox/shared/language/drills";
import { parseDuration } from "@signalbox/shared/language/duration";
import { isObject } from "@signalbox/shared/language/json";
import { ANY_AGENT } from "@signalbox/shared/language/schema";
import { t } from "@signalbox/shared/language/words";
import { Plus, X } from "lucide-react";
import { useState } from "react";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { type Option, Select } from "../../ui/forms/inputs.tsx";
import { showError } from "../../ui/toast.tsx";
import { useDocument } from "../document/document.ts";
import { useControl } from "./control.ts";

const FAULT_WORDS: Record<Fault, string> = {
  fail: t`fails`,
  hang: t`hangs`,
  late: t`answers late`,
  twice: t`answers twice`,
};
const FAULT_OPTIONS = FAULTS.map((value) => ({ value, label: FAULT_WORDS[value] }));
const ATTEMPTS = [
  { value: "", label: t`at every attempt` },
  { value: "1", label: t`at the first attempt` },
  { value: "1,2", label: t`at the first two attempts` },
];
const LEVELS = [
  { value: "", label: t`As the server has it` },
  { value: "0", label: t`0: the whole flow runs` },
  { value: "1", label: t`1: optional steps are bypassed` },
  { value: "2", label: t`2: steps also use their degraded settings` },
  { value: "3", label: t`3: the degraded output is the answer` },
];

/** A drill as its controls hold it. `who` is "step ID" or "agent NAME". */
interface Row {
  key: number;
  who: string;
  fault: Fault;
  attempts: string;
  late: string;
}

const rowOf = (drill: Drill, key: number): Row => ({
  key,
  who: drill.step === undefined ? `agent ${drill.agent}` : `step ${drill.step}`,
  fault: FAULTS.find((fault) => drill[fault] !== undefined) ?? "fail",
  attempts: String(drill.attempt ?? ""),
  late: String(drill.late ?? "5s"),
});

function drillOf({ who, fault, attempts, late }: Row): Drill {
  const [type = "", name] = who.split(" ");
  const attempt = attempts ? { attempt: attempts.split(",").map(Number) } : {};
  return { [type]: name, ...attempt, [fault]: fault === "late" ? late.trim() : true };
}

const lacksDuration = ({ fault, late }: Row) => fault === "late" && !parseDuration(late);

function useCallees(): Option[] {
  const steps = [...(useDocument((state) => state.graph)?.steps ?? [])].filter(([, { data }]) => data.target);
  const targets = steps.flatMap(([, { data }]) =>
    [data, data.fallback, data.degraded].flatMap((part) => (isObject(part) && part.target ? String(part.target) : [])),
  );
  const agents = [...new Set(targets)].filter((name) => name !== ANY_AGENT);
  return [
    ...steps.map(([id]) => ({ value: `step ${id}`, label: id, group: t`Steps` })),
    ...agents.map((name) => ({ value: `agent ${name}`, label: t`every call to ${name}`, group: t`Agents` })),
  ];
}

/** `step` gets a drill if it has none. */
export function DrillsDialog({ step, onClose }: { step?: string; onClose(): void }) {
  const [control, callees] = [useControl(), useCallees()];
  const { drills = [], degrade } = control.state.aids;
  const isWanted = callees.some(({ value }) => value === `step ${step}`) && !drills.some((each) => each.step === step);
  const [rows, setRows] = useState(() => [...drills, ...(isWanted ? [{ step }] : [])].map(rowOf));
  const [level, setLevel] = useState(String(degrade ?? ""));
  const change = (row: Row, changes: Partial<Row>) =>
    setRows(rows.map((each) => (each === row ? { ...row, ...changes } : each)));
  const add = (who: string) => setRows([...rows, { ...rowOf({}, (rows.at(-1)?.key ?? 0) + 1), who }]);
  function keep(kept: Row[], keptLevel: string) {
    try {
      const degrade = keptLevel === "" ? undefined : Number(keptLevel);
      control.changeAids((aids) => ({ ...aids, drills: kept.map(drillOf), degrade }));
      onClose();
    } catch (error) {
      showError(error);
    }
  }
  const [first] = callees;
  return (
    <Dialog
      wide
      title={t`Drills`}
      description={t`Make an agent misbehave, to see that the fallbacks work. Drills touch only the runs that you start from this browser's designer, and those share no cache, limit, breaker or health figure with any other run.`}
      onClose={onClose}
      onSubmit={() => rows.some(lacksDuration) || keep(rows, level)}
      actions={
        <>
          {(drills.length > 0 || degrade !== undefined) && (
            <Button look="danger" onClick={() => keep([], "")}>{t`Remove all`}</Button>
          )}
          <Button look="primary" type="submit" disabled={rows.some(lacksDuration)}>{t`Use in the next runs`}</Button>
        </>
      }
    >
      <div className="space-y-2">
        {rows.map((row) => (
          <div key={row.key} className="flex items-center gap-2">
            <Select
              aria-label={t`Step or agent`}
              className="flex-1"
              value={row.who}
              options={callees}
              onChange={(who) => change(row, { who })}
            />
            <div className="flex flex-1 gap-2">
              <Select
                aria-label={t`What it does`}
                className="flex-1"
                value={row.fault}
                options={FAULT_OPTIONS}
                onChange={(fault) => change(row, { fault: fault as Fault })}
              />
              {row.fault === "late" && (
                <input
                  aria-label={t`How late, such as 5s`}
                  title={t`How late, such as 5s`}
                  aria-invalid={lacksDuration(row)}
                  className="control w-20!"
                  value={row.late}
                  onChange={({ target }) => change(row, { late: target.value })}
                />
              )}
            </div>
            <Select
              aria-label={t`At which attempts`}
              className="flex-1"
              value={row.attempts}
              options={ATTEMPTS}
              onChange={(attempts) => change(row, { attempts })}
            />
            <IconButton
              icon={X}
              label={t`Remove the drill`}
              onClick={() => setRows(rows.filter((each) => each !== row))}
            />
          </div>
        ))}
        {first && <Button icon={Plus} onClick={() => add(first.value)}>{t`Add a drill`}</Button>}
      </div>
      <Field title={t`Degrade level`}>
        {(labelling) => (
          <Select {...labelling} className="max-w-96" value={level} options={LEVELS} onChange={setLevel} />
        )}
      </Field>
    </Dialog>
  );
}
