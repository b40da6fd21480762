import { isKindName } from "@signalbox/shared/kinds/registry";
import { callAgent } from "@signalbox/shared/language/edits/agent-edits";
import { valueAt } from "@signalbox/shared/language/edits/data";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { Save } from "lucide-react";
import { useState } from "react";
import { useCatalog } from "../../api/changes.ts";
import { Button, SMALL_BUTTON } from "../../ui/button.tsx";
import { useDocument } from "../document/document.ts";
import { useEdit } from "../document/use-edit.ts";
import type { GraphStep } from "../graph/graph.ts";
import type { Target } from "../targets.ts";
import { SaveAgentDialog } from "./save-agent-dialog.tsx";

const PACING_KEYS = ["concurrency", "rate", "limiter"];

/** Moves a step's settings into a new agent of the project, which the step then calls. */
export function SaveAsAgent({
  step: { id },
  target,
  settings,
}: {
  step: GraphStep;
  target: Target;
  settings: JsonObject;
}) {
  const [edit, [isSaving, setSaving]] = [useEdit(), useState(false)];
  const [own, project] = [useDocument((state) => state.graph?.flow.agents), useCatalog()?.agents];
  const base = valueAt(own, [target.name]) ?? valueAt(project as Json, [target.name]);
  // A copy of an agent is paced like it, but does not compete for its actions and topics.
  const pacing = Object.entries(isObject(base) ? base : {}).filter(([key]) => PACING_KEYS.includes(key));
  const definition = {
    kind: target.kind ?? null,
    ...(Object.keys(settings).length > 0 && { with: settings }),
    ...Object.fromEntries(pacing),
  };
  return (
    <>
      <Button look="quiet" icon={Save} className={`${SMALL_BUTTON} -my-1`} onClick={() => setSaving(true)}>
        {t`Save as an agent`}
      </Button>
      {isSaving && (
        <SaveAgentDialog
          name={isKindName(id) ? `my_${id}` : id}
          definition={definition}
          hidden={Object.keys(isObject(own) ? own : {})}
          onSaved={(name) => edit((text) => callAgent(text, id, name))}
          onClose={() => setSaving(false)}
        />
      )}
    </>
  );
}
