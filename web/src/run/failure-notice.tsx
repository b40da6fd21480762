import type { Failure } from "@signalbox/shared/language/errors";
import { retold } from "../locales/retold.ts";
import { Notice } from "../ui/states.tsx";

export function FailureNotice({ failure }: { failure: Failure }) {
  return (
    <Notice severity="error">
      <p className="font-medium font-mono text-bad">{failure.code}</p>
      <p className="whitespace-pre-wrap">{retold(failure.message)}</p>
      {failure.causes?.map((cause) => (
        <p key={cause.step} className="mt-1">
          <span className="font-mono text-muted">{cause.step}: </span>
          {retold(cause.message)}
        </p>
      ))}
    </Notice>
  );
}
