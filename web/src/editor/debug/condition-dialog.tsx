import { conditionSchema } from "@signalbox/shared/language/condition-schema";
import { compileCondition } from "@signalbox/shared/language/conditions";
import type { Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { useState } from "react";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { bindValue, type FieldProblem } from "../../ui/forms/binding.ts";
import { ConditionBuilder, NEW_CONDITION } from "../inspector/condition-builder.tsx";
import { ShapesProvider, Templates } from "../inspector/templates/templates.tsx";
import { entryOf, withEntry } from "./aids.ts";
import { breakpointsOf, useControl } from "./control.ts";

/** The server's own check, made here so that no breakpoint is kept that would have every start refused. */
function check(value: Json | undefined) {
  const { data: when, error } = conditionSchema.safeParse(value);
  const messages = error?.issues.map(({ message }) => message) ?? [];
  if (when) compileCondition(when, [], { problem: ({ message }) => messages.push(message), reference() {} });
  return { when, problems: messages.map((message): FieldProblem => ({ path: [], severity: "error", message })) };
}

export function ConditionDialog({ step, onClose }: { step: string; onClose(): void }) {
  const control = useControl();
  const [before] = useState(() => entryOf(breakpointsOf(control.state), step)?.when as Json | undefined);
  const [value, setValue] = useState<Json | undefined>(before ?? NEW_CONDITION);
  const { when, problems } = check(value);

  function keep(condition: typeof when) {
    control.changeBreakpoints((all) => withEntry(all, step, { step, ...(condition && { when: condition }) }));
    onClose();
  }

  return (
    <Dialog
      title={t`Break before ${step}`}
      description={t`The run is held only when this is true of what the step is sent.`}
      onClose={onClose}
      onSubmit={() => problems.length === 0 && keep(when)}
      actions={
        <>
          {before && <Button onClick={() => keep(undefined)}>{t`Break every time`}</Button>}
          <Button type="submit" look="primary" disabled={problems.length > 0}>
            {t`Set the breakpoint`}
          </Button>
        </>
      }
    >
      <ShapesProvider>
        <Templates step={step} at="once">
          <ConditionBuilder binding={bindValue(value, setValue, problems)} />
        </Templates>
      </ShapesProvider>
    </Dialog>
  );
}
