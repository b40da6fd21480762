import type { Carried } from "@signalbox/shared/language/events";
import { excerpt, type Json } from "@signalbox/shared/language/json";
import { t } from "@signalbox/shared/language/words";
import { memo, type ReactNode } from "react";
import { JsonTree } from "../ui/json-tree.tsx";
import { Failed, Loading } from "../ui/states.tsx";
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

export const Payload = memo(function Payload({ carried, name = "payload" }: { carried: Carried; name?: string }) {
  return (
    <Loaded carried={carried}>
      {(value) => (
        <>
          <FilePreviews value={value} />
          {/* In the inspector a long payload must not push all else out of sight. */}
          <div className="-mx-1.5 in-data-inspector:max-h-80 overflow-y-auto px-1.5">
            <JsonTree value={value} name={name} />
          </div>
        </>
      )}
    </Loaded>
  );
});
