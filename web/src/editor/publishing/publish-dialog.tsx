import { messageOf } from "@signalbox/shared/language/errors";
import { t } from "@signalbox/shared/language/words";
import { useMutation, useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { refreshFiles } from "../../api/changes.ts";
import { client, type Outputs, trpc } from "../../api/client.ts";
import { retold } from "../../locales/retold.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { Field } from "../../ui/forms/field.tsx";
import { Loading, Notice } from "../../ui/states.tsx";
import { changedParts } from "../difference/parts.ts";
import { PartDifferences } from "../difference/text-difference.tsx";
import type { OpenFile } from "../document/open-file.ts";
import { type Part, partTitle } from "./publications.ts";
import type { ServicePanelProps } from "./service-menu.tsx";

const SHOWN_FAILURES = 10;

async function review(file: OpenFile) {
  if (!(await file.flush())) throw new Error(t`The flow has edits that could not be saved, so it cannot be published.`);
  const { name } = file;
  const [draft, versions] = await Promise.all([
    client.publications.draft.query({ name }),
    client.publications.versions.query({ name }),
  ]);
  const live = versions.find((each) => each.live)?.version;
  const published = live === undefined ? undefined : await client.publications.parts.query({ name, version: live });
  return {
    ...draft,
    live,
    next: (versions[0]?.version ?? 0) + 1,
    changes: published && changedParts(published, draft.parts),
  };
}

export function PublishDialog({ name, file, onClose }: ServicePanelProps) {
  const [note, setNote] = useState("");
  const { data, error } = useQuery({
    queryKey: ["publish", name],
    queryFn: () => review(file),
    gcTime: 0,
    retry: false,
  });
  const publish = useMutation(
    trpc.publications.publish.mutationOptions({
      onSuccess({ outcome }) {
        refreshFiles();
        if (outcome !== "tests_failed") onClose();
      },
    }),
  );
  const failure = error ?? publish.error;
  const fault = data?.fault ? retold(data.fault) : failure && messageOf(failure);
  const isSame = data?.changes?.length === 0;
  const isReady = data !== undefined && !data.fault && !isSame;
  const hasChanges = isReady && data.changes !== undefined;
  return (
    <Dialog
      wide={hasChanges}
      title={t`Publish ${name}`}
      description={
        isSame && !fault
          ? t`Nothing has changed since version ${data.live ?? 0}, which callers get.`
          : t`Its tests run first. Callers then get it as it is now, with its sub-flows and YAML agents, whatever happens to the files.`
      }
      onClose={onClose}
      closeLabel={isReady ? undefined : t`Close`}
      onSubmit={() =>
        isReady && !publish.isPending && publish.mutate({ name, note, revision: data.revision ?? undefined })
      }
      actions={
        isReady && (
          <Button type="submit" look="primary" aria-disabled={publish.isPending} className="aria-disabled:opacity-45">
            {publish.isPending ? t`Running its tests…` : t`Publish as v${data.next}`}
          </Button>
        )
      }
    >
      {!data && !error && <Loading />}
      <div role="alert" className="empty:hidden">
        {fault && <Notice severity="error">{fault}</Notice>}
        {publish.data?.outcome === "tests_failed" && <Failures tests={publish.data.tests} />}
      </div>
      {isReady && (
        <Field title={t`Release note`} description={t`What has changed, for the list of versions.`}>
          {(control) => (
            <input
              {...control}
              autoFocus
              maxLength={500}
              value={note}
              onChange={({ target }) => setNote(target.value)}
              className="control"
            />
          )}
        </Field>
      )}
      {hasChanges && (
        <section className="space-y-1.5">
          <h3 className="font-medium text-sm">{t`Changed since v${data.live ?? 0}`}</h3>
          <PartDifferences flow={name} changes={data.changes ?? []} />
        </section>
      )}
      {isReady && !hasChanges && <Pinned flow={name} parts={data.parts} />}
    </Dialog>
  );
}

function Pinned({ flow, parts }: { flow: string; parts: Part[] }) {
  const others = parts.slice(1).filter(({ type }) => type !== "limits");
  if (others.length === 0) return null;
  return (
    <section className="space-y-1.5">
      <h3 className="font-medium text-sm">{t`Published with it`}</h3>
      <ul className="flex flex-wrap gap-1.5 text-sm">
        {others.map((part) => (
          <li key={`${part.type} ${part.name}`} className="wrap-anywhere rounded-md bg-sunken px-2 py-0.5">
            {partTitle(part, flow)}
          </li>
        ))}
      </ul>
    </section>
  );
}

type Tests = Extract<Outputs["publications"]["publish"], { outcome: "tests_failed" }>["tests"];

function Failures({ tests: { passed, failures } }: { tests: Tests }) {
  return (
    <Notice severity="error">
      <p className="font-medium">{t`Not published: ${failures.length} of ${passed + failures.length} tests failed.`}</p>
      <ul className="mt-1 space-y-1">
        {failures.slice(0, SHOWN_FAILURES).map(({ name, problems }) => (
          <li key={name}>
            {name}
            <pre className="wrap-anywhere line-clamp-6 whitespace-pre-wrap text-xs">
              {problems.map(retold).join("\n")}
            </pre>
          </li>
        ))}
      </ul>
    </Notice>
  );
}
