import { valueAt } from "@signalbox/shared/language/edits/data";
import { isObject, type Json, type JsonObject } from "@signalbox/shared/language/json";
import { stepSchema } from "@signalbox/shared/language/schema";
import { parseSource } from "@signalbox/shared/language/source";
import { t } from "@signalbox/shared/language/words";
import { useQuery } from "@tanstack/react-query";
import { client } from "../../api/client.ts";
import { propertiesOf } from "../../run/input-examples.ts";
import type { Binding } from "../../ui/forms/binding.ts";
import { ValueField } from "../../ui/forms/value-field.tsx";
import { type Target, textOf } from "../targets.ts";
import { useToolList } from "./controls/tool-choices.ts";
import { ArgumentFields } from "./json-schema/argument-fields.tsx";
import { SchemaField } from "./schema-fields.tsx";
import { Templates } from "./templates/templates.tsx";

interface PayloadProps {
  binding: Binding;
  /** Of the tool or the flow that the step calls. */
  name: string;
}

/** A step's payload: as a form, when it goes to a tool or a flow that says what it takes. */
export function PayloadField({ step, target, binding }: { step: JsonObject; target?: Target; binding: Binding }) {
  const name = textOf(valueAt(step, ["with", "name"]) ?? target?.inherited?.name);
  const flow = target?.kind === "flow" ? name : target?.kind === "tool" && /^flow:(.*)/.exec(name)?.[1];
  return (
    <Templates at="payload">
      {flow ? (
        <FlowInput binding={binding} name={flow} />
      ) : target?.kind === "tool" ? (
        <ToolArguments binding={binding} name={name} />
      ) : step.target === undefined ? (
        <ValueField
          title={t`Payload`}
          description={t`What the step hands on. The incoming payload when left empty.`}
          binding={binding}
        />
      ) : (
        <Arguments binding={binding} />
      )}
    </Templates>
  );
}

function ToolArguments({ binding, name }: PayloadProps) {
  const tool = useToolList().data?.tools.find((each) => each.name === name);
  return <Arguments key={name} title={t`Arguments`} binding={binding} schema={tool?.parameters as Json} />;
}

function FlowInput({ binding, name }: PayloadProps) {
  const { data } = useQuery({
    queryKey: ["input schema", name],
    queryFn: async () =>
      valueAt(parseSource((await client.flows.get.query({ name })).text ?? "").value, ["input"]) ?? null,
  });
  return <Arguments key={name} title={t`Its input`} binding={binding} schema={data} />;
}

function Arguments({ title = "", binding, schema }: { title?: string; binding: Binding; schema?: Json }) {
  if (!isObject(schema) || propertiesOf(schema).length === 0)
    return <SchemaField schema={stepSchema.shape.payload} binding={binding} />;
  return (
    <ValueField
      title={title}
      description={t`While all of these are empty, the incoming payload is passed as it is.`}
      binding={binding}
      form={
        <div className="space-y-3 rounded-lg border p-2.5">
          <ArgumentFields schema={schema} binding={binding} />
        </div>
      }
    />
  );
}
