import { answerIn } from "@signalbox/shared/language/citations";
import type { Carried } from "@signalbox/shared/language/events";
import { excerpt, type Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { memo, type ReactNode, useMemo } from "react";
import { JsonTree } from "../ui/json-tree.tsx";
import { Failed, Loading } from "../ui/states.tsx";
import { evidenceIn } from "./answers/evidence.ts";
import { EvidenceView } from "./answers/evidence-view.tsx";
import { FilePreviews } from "./files/file-previews.tsx";
import { usePayload } from "./source.ts";

export const previewOf = (carried: Carried | undefined) =>
  carried?.ref?.preview ?? excerpt(carried?.payload ?? null, 200);

/** Fetches a large payload, which an event only refers to, when it is first shown. */
export function Loaded({ carried, children }: { carried: Carried | undefined; children(value: Json): ReactNode }) {
  const { value, error, refetch } = usePayload(carried);
  if (error) return <Failed title={t`The payload could not be loaded`} error={error} onRetry={refetch} />;
  return value === undefined ? <Loading /> : children(value);
}

interface PayloadProps {
  carried: Carried;
  name?: string;
  /** What it is the reply to. Its citations may name that one's passages. */
  request?: Carried;
}

function Shown({ value, name, request }: { value: Json; name: string; request: Carried | undefined }) {
  const asked = usePayload(answerIn(value) === undefined ? undefined : request).value;
  const evidence = useMemo(() => evidenceIn(value, asked), [value, asked]);
  // In the inspector a long payload must not push all else out of sight.
  const tree = (
    <div className="-mx-1.5 in-data-inspector:max-h-80 overflow-y-auto px-1.5">
      <JsonTree value={value} name={name} />
    </div>
  );
  return (
    <>
      <FilePreviews value={value} />
      {evidence ? (
        <EvidenceView evidence={evidence} value={value}>
          {tree}
        </EvidenceView>
      ) : (
        tree
      )}
    </>
  );
}

export const Payload = memo(function Payload({ carried, name = "payload", request }: PayloadProps) {
  return <Loaded carried={carried}>{(value) => <Shown value={value} name={name} request={request} />}</Loaded>;
});
