import { excerpt, type Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { Circle, GitBranchPlus, type LucideIcon, Pencil, Pin, Redo2, Target, X } from "lucide-react";
import type { ReactNode } from "react";
import { useShallow } from "zustand/react/shallow";
import { Payload } from "../../run/payload.tsx";
import { useRun } from "../../run/run-store.ts";
import { useSelection } from "../../run/selection.ts";
import { Button, IconButton, SMALL_BUTTON } from "../../ui/button.tsx";
import { Section } from "../../ui/section.tsx";
import { Notice } from "../../ui/states.tsx";
import { conditionWords } from "../graph/condition-words.ts";
import { entryOf } from "./aids.ts";
import { KEYS } from "./commands.ts";
import { breakpointsOf, useControl, useControlState } from "./control.ts";
import { type Hold, holdWords } from "./standing.ts";

export const breakpointWords = (when: unknown) =>
  when ? t`Breaks if ${conditionWords(when as Json)}` : t`Breaks every time`;

/** The debugger's part of a step's inspector. */
export function StepControl({ step }: { step: string }) {
  const holds = useControlState(useShallow((state) => state.holds.filter(({ card }) => card === step)));
  const isOffered = useControlState(({ key }) => key !== undefined);
  return (
    <>
      {isOffered && <Actions step={step} />}
      {holds[0] && <Held hold={holds[0]} others={holds.length - 1} />}
    </>
  );
}

function Actions({ step }: { step: string }) {
  const [control, span] = [useControl(), useSelection((selection) => selection.span)];
  const record = useRun(() => control.recordOf(step, span));
  const breakpoint = useControlState((state) => entryOf(breakpointsOf(state), step));
  const pin = useControlState(({ aids }) => entryOf(aids.pins, step));
  const canFork = useControlState(({ alone }) => alone === undefined);
  const ask = (about: "condition" | "pin" | "alone") => () => control.ask({ about, step, record });
  const small = { look: "quiet", className: `${SMALL_BUTTON} gap-1!` } as const;
  return (
    <section aria-label={t`Debugging`} className="border-b px-2 py-1">
      <div className="flex flex-wrap">
        <Button
          {...small}
          icon={Circle}
          aria-pressed={breakpoint !== undefined}
          title={t`Hold a run before this step (${KEYS.breakpoint})`}
          className={`${small.className} aria-pressed:bg-sunken aria-pressed:text-ink`}
          onClick={() => control.toggleBreakpoint(step)}
        >
          {t`Breakpoint`}
        </Button>
        <Button {...small} icon={Pin} title={t`Use a fixed output in its place (${KEYS.pin})`} onClick={ask("pin")}>
          {t`Pin`}
        </Button>
        <Button {...small} icon={Target} title={t`Run this step and no other (${KEYS.alone})`} onClick={ask("alone")}>
          {t`Run alone`}
        </Button>
        {record && canFork && (
          <Button
            {...small}
            icon={GitBranchPlus}
            title={t`Run again from this step, and reuse the earlier ones (${KEYS.fork})`}
            onClick={() => control.ask({ about: "fork", record, part: "request" })}
          >
            {t`Fork`}
          </Button>
        )}
      </div>
      {breakpoint && (
        <AidLine icon={Circle} tone="fill-current p-px text-bad" text={breakpointWords(breakpoint.when)}>
          <IconButton small icon={Pencil} label={t`Set the breakpoint's condition`} onClick={ask("condition")} />
        </AidLine>
      )}
      {pin && (
        <AidLine icon={Pin} tone="text-warn" text={t`Pinned to ${excerpt(pin.output, 120)}`}>
          <IconButton small icon={X} label={t`Remove the pin`} onClick={() => control.setPin(step, undefined)} />
        </AidLine>
      )}
    </section>
  );
}

function AidLine(props: { icon: LucideIcon; tone: string; text: string; children: ReactNode }) {
  return (
    <div className="flex items-center gap-1 pl-1.5 text-sm">
      <props.icon size={14} className={props.tone} />
      <span title={props.text} className="min-w-0 flex-1 truncate">
        {props.text}
      </span>
      {props.children}
    </div>
  );
}

function Held({ hold, others }: { hold: Hold; others: number }) {
  const control = useControl();
  const isLive = useControlState(({ liveRun }) => liveRun !== undefined);
  const { span, error, edited, pass } = hold.event;
  const action = pass && <span className="text-muted text-sm">{t`pass ${pass.at(-1) ?? 1}`}</span>;
  return (
    <Section title={holdWords(hold)} action={action}>
      {error && (
        <Notice severity="warning">{t`The breakpoint's condition could not be tested: ${error.message}`}</Notice>
      )}
      <p className="text-muted text-sm">
        {edited ? t`It will start with this payload, which you have edited.` : t`It will start with this payload.`}
      </p>
      <Payload key={span} carried={hold.event} />
      {isLive && (
        <div className="flex flex-wrap gap-2">
          <Button icon={Pencil} onClick={() => control.ask({ about: "payload", hold })}>{t`Edit the payload`}</Button>
          <Button icon={Redo2} onClick={() => control.give({ command: "step", span })}>{t`Run this step`}</Button>
        </div>
      )}
      {others > 0 && <p className="text-muted text-sm">{t`Held here after this one: ${others}`}</p>}
    </Section>
  );
}
