import { excerpt } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { Circle, type LucideIcon, Pencil, Pin, X } from "lucide-react";
import { useSelect } from "../../run/selection.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { breakpointsOf, useControl, useControlState } from "./control.ts";
import { breakpointWords } from "./step-control.tsx";

/** All of a flow's breakpoints and pins. */
export function AidsDialog({ onClose }: { onClose(): void }) {
  const control = useControl();
  const [breakpoints, pins] = [useControlState(breakpointsOf), useControlState(({ aids }) => aids.pins)];
  const isEmpty = breakpoints.length + pins.length === 0;
  function clear() {
    control.changeBreakpoints(() => []);
    control.changeAids((aids) => ({ ...aids, pins: [] }));
    onClose();
  }
  return (
    <Dialog
      title={t`Breakpoints and pins`}
      description={t`They are kept in this browser, and touch only the runs that you start from the designer.`}
      onClose={onClose}
      closeLabel={t`Close`}
      actions={!isEmpty && <Button look="danger" onClick={clear}>{t`Remove all`}</Button>}
    >
      {isEmpty ? (
        <p className="text-muted">{t`There are none. Select a step, and press B for a breakpoint or P for a pin.`}</p>
      ) : (
        <ul className="divide-y rounded-lg border">
          {breakpoints.map(({ step, when }) => (
            <Row
              key={`breakpoint ${step}`}
              step={step}
              look={{ icon: Circle, tone: "fill-current p-px text-bad", text: breakpointWords(when) }}
              edit={[
                t`Set the condition of the breakpoint on ${step}`,
                () => control.ask({ about: "condition", step }),
              ]}
              remove={[t`Remove the breakpoint on ${step}`, () => control.toggleBreakpoint(step)]}
            />
          ))}
          {pins.map(({ step, output }) => (
            <Row
              key={`pin ${step}`}
              step={step}
              look={{ icon: Pin, tone: "text-warn", text: t`Pinned to ${excerpt(output, 120)}` }}
              edit={[t`Edit the pin on ${step}`, () => control.ask({ about: "pin", step })]}
              remove={[t`Remove the pin on ${step}`, () => control.setPin(step, undefined)]}
            />
          ))}
        </ul>
      )}
    </Dialog>
  );
}

type Action = [label: string, act: () => void];

interface RowProps {
  step: string;
  look: { icon: LucideIcon; tone: string; text: string };
  edit: Action;
  remove: Action;
}

function Row({ step, look, edit, remove }: RowProps) {
  const [control, select] = [useControl(), useSelect()];
  function goTo() {
    control.ask(undefined);
    select({ steps: [step] });
  }
  return (
    <li className="flex items-center gap-2 py-1 pr-1 pl-2.5">
      <look.icon size={14} className={look.tone} />
      <button
        type="button"
        title={t`Go to ${step}`}
        className="max-w-40 truncate font-medium hover:underline"
        onClick={goTo}
      >
        {step}
      </button>
      <span title={look.text} className="min-w-0 flex-1 truncate text-muted text-sm">
        {look.text}
      </span>
      <IconButton small icon={Pencil} label={edit[0]} className="-mr-2" onClick={edit[1]} />
      <IconButton small icon={X} label={remove[0]} onClick={remove[1]} />
    </li>
  );
}
