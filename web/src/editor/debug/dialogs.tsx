import { AidsDialog } from "./aids-dialog.tsx";
import { AloneDialog } from "./alone-dialog.tsx";
import { ConditionDialog } from "./condition-dialog.tsx";
import { useControl, useControlState } from "./control.ts";
import { DrillsDialog } from "./drills-dialog.tsx";
import { ForkDialog } from "./fork-dialog.tsx";
import { HoldDialog } from "./hold-dialog.tsx";
import { PinDialog } from "./pin-dialog.tsx";

export function ControlDialogs() {
  const [control, asking] = [useControl(), useControlState((state) => state.asking)];
  const onClose = () => control.ask(undefined);
  switch (asking?.about) {
    case "aids":
      return <AidsDialog onClose={onClose} />;
    case "alone":
      return <AloneDialog {...asking} onClose={onClose} />;
    case "condition":
      return <ConditionDialog {...asking} onClose={onClose} />;
    case "drills":
      return <DrillsDialog {...asking} onClose={onClose} />;
    case "fork":
      return <ForkDialog {...asking} onClose={onClose} />;
    case "payload":
      return <HoldDialog {...asking} onClose={onClose} />;
    case "pin":
      return <PinDialog {...asking} onClose={onClose} />;
    default:
      return null;
  }
}
